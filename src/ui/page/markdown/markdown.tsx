// Users' Markdown becomes nodes, token by token. No string is ever parsed as markup, and nothing is fetched.
import type { Tokens } from "marked";
import { h, type ComponentChildren, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { tokensOf, type Token } from "./lexer.ts";
import { MarkdownLink, Wikilink, type Links } from "./links.tsx";

type Nested = (tokens: unknown[]) => ComponentChildren;
type Renderers = {
  [Type in Token["type"]]?: (token: Extract<Token, { type: Type }>, nested: Nested, links?: Links) => ComponentChildren;
};

const ENTITY = /&#?\w{1,32};/g;
/** The page's own headings come first. */
const HEADING_OFFSET = 2;

const RENDERERS: Renderers = {
  space: () => null,
  def: () => null,
  hr: () => <hr />,
  br: () => <br />,
  escape: ({ text }) => text,
  text: ({ text, tokens }, nested) => (tokens ? nested(tokens) : text.replace(ENTITY, characterOf)),
  html: ({ text, block }) => (block ? <p class="raw">{text.trimEnd()}</p> : text),
  paragraph: ({ tokens }, nested) => <p>{nested(tokens)}</p>,
  heading: ({ depth, tokens }, nested) =>
    h(`h${Math.min(6, Math.max(2, depth) - 1 + HEADING_OFFSET)}`, {}, nested(tokens)),
  blockquote: ({ tokens }, nested) => <blockquote>{nested(tokens)}</blockquote>,
  strong: ({ tokens }, nested) => <strong>{nested(tokens)}</strong>,
  em: ({ tokens }, nested) => <em>{nested(tokens)}</em>,
  del: ({ tokens }, nested) => <del>{nested(tokens)}</del>,
  codespan: ({ text }) => <code>{text}</code>,
  code: ({ text }) => <pre>{text}</pre>,
  list: ({ ordered, start, items }, nested) =>
    ordered ? <ol start={Number(start)}>{nested(items)}</ol> : <ul>{nested(items)}</ul>,
  list_item: ({ tokens }, nested) => <li>{nested(tokens)}</li>,
  checkbox: ({ checked }) => <input type="checkbox" disabled checked={checked} aria-label="Done" />,
  table: tableOf,
  image: ({ text, href }) => (
    <span class="unfetched">
      Image{text && ` “${text}”`}: {href}
    </span>
  ),
  link: ({ href, tokens }, nested, links) => (
    <MarkdownLink target={href} links={links}>
      {nested(tokens)}
    </MarkdownLink>
  ),
  wikilink: ({ target, label }, _nested, links) => <Wikilink target={target} links={links} children={label} />,
};

/** The parser is given nothing but the entity, which has no room for a tag. */
function characterOf(entity: string): string {
  return new DOMParser().parseFromString(`<body>${entity}`, "text/html").body.textContent;
}

function tableOf({ header, rows }: Tokens.Table, nested: Nested): VNode {
  const rowOf = (cells: Tokens.TableCell[], Cell: "th" | "td"): VNode => (
    <tr>
      {cells.map(({ tokens, align }) => (
        <Cell style={{ textAlign: align }}>{nested(tokens)}</Cell>
      ))}
    </tr>
  );
  return (
    <table tabIndex={0}>
      <thead>{rowOf(header, "th")}</thead>
      <tbody>{rows.map((row) => rowOf(row, "td"))}</tbody>
    </table>
  );
}

function nodesOf(text: string, breaks: boolean, links?: Links): ComponentChildren {
  const nested: Nested = (tokens) =>
    (tokens as Token[]).map((token) => {
      const render = RENDERERS[token.type];
      return render ? render(token as never, nested, links) : token.raw;
    });
  try {
    return nested(tokensOf(text, breaks));
  } catch {
    // Thousands of nested quotes or lists overflow the stack.
    return <p class="raw">{text}</p>;
  }
}

export function Markdown({ text, links, breaks = false }: { text: string; links?: Links; breaks?: boolean }): VNode {
  return <div class="markdown">{useMemo(() => nodesOf(text, breaks, links), [text, breaks, links])}</div>;
}
