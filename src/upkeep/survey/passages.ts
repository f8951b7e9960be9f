// An instruction file as plain paragraphs and list items, each with the words above it that give it its meaning.
import { Lexer, type MarkedToken, type Token } from "marked";
import { readPage } from "../../text/front-matter.ts";
import { withoutMarkup } from "../../text/markdown.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { plainText, code } from "../../text/strings.ts";
import { statementsOf, rejoined } from "../../wording/statements.ts";
import { PROTOCOL_HEADING } from "./sources.ts";

export interface Passage {
  text: string;
  isItem: boolean;
  /** From the outermost heading to the nearest. */
  headings: string[];
  /** What introduces an item's list, such as "Never:". */
  lead: string;
}

// marked takes quadratic time on some text, and no rule is this long or this far down.
const MAX_CHARACTERS = 150_000;
const MAX_LINE = 2000;
const MAX_COMPLETION = 160;
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const INTRODUCES = /[:：]$/;
const ONLY_BOLD = /^\*\*[^*]+\*\*[:：]?$/;
const DECORATION = /<\/?(?:b|i|em|strong|br|kbd|code|summary|details|important)\b[^<>]*>|\*\*|^\[!\w+\]/;
const STRESSED = /(?<![\w*])[*_](\w[^*_`]{0,80})[*_](?![\w*])/;
const CODE_OR_DECORATION = new RegExp(`(\`[^\`]+\`)|${DECORATION.source}|${STRESSED.source}`, "g");

export function boundedMarkdown(text: string, limit = MAX_CHARACTERS): string {
  const body = plainText(readPage(text).body.slice(0, limit));
  // A pasted no-break or full-width space after a bullet or `#` is meant as a space.
  const lines = body.replace(/[\u00a0\u3000]/g, " ").split("\n");
  return lines.map((line) => line.slice(0, MAX_LINE).replace(/^(?:> ?){8,}/, "> ")).join("\n");
}

export function passagesOf(markdown: string): Passage[] {
  const passages: Passage[] = [];
  let outline: { depth: number; text: string }[] = [];

  const walk = (all: Token[], isItem: boolean, outerLead: string): void => {
    const tokens = all.filter(({ type }) => type !== "space") as MarkedToken[];
    let lead = outerLead;
    tokens.forEach((token, index) => {
      if (token.type === "heading") {
        outline = outline.filter(({ depth }) => depth < token.depth);
        outline.push({ depth: token.depth, text: plain(token.text) });
        lead = "";
      } else if (token.type === "blockquote") {
        walk(token.tokens, isItem, lead);
      } else if (token.type === "list") {
        for (const item of token.items) walk(item.tokens, true, lead);
        lead = outerLead;
      } else if (token.type === "paragraph" || token.type === "text") {
        const statements = statementsOf(token.text.replace(COMMENT, "")).map(plain);
        const text = statements.pop() ?? "";
        const headings = outline.map((heading) => heading.text);
        if (headings.some((heading) => PROTOCOL_HEADING.test(`## ${heading}`))) return;
        // Statements in a row are a list without its bullets.
        const place = { isItem: isItem || statements.length > 0, headings, lead: isItem ? outerLead : "" };
        for (const said of [...statements, completed(text, tokens[index + 1])]) passages.push({ text: said, ...place });
        const leads = INTRODUCES.test(text) || ONLY_BOLD.test(token.text.trim());
        lead = leads ? (sentencesOf(text).at(-1) ?? "") : outerLead;
      }
    });
  };
  // Tags such as <rules> would turn the Markdown inside them into one block of HTML.
  const untagged = boundedMarkdown(markdown).replace(/^<\/?[\w-]+>[ \t]*$/gm, "");
  walk(new Lexer({ gfm: true }).blockTokens(untagged), false, "");
  return passages;
}

function plain(markdown: string): string {
  const text = withoutMarkup(rejoined(markdown));
  return text.replace(CODE_OR_DECORATION, (_all, kept?: string, stressed?: string) => kept ?? stressed ?? "").trim();
}

/** "Always run:" says nothing without the short command under it. */
function completed(text: string, next: MarkedToken | undefined): string {
  if (!INTRODUCES.test(text) || next?.type !== "code" || next.text.length > MAX_COMPLETION) return text;
  const commands = next.text.split("\n").flatMap((line) => line.replace(/(?:^|\s)#\s.*/, "").trim() || []);
  const fits = commands.length > 0 && commands.length <= 3 && !/[`{}]/.test(next.text);
  return fits ? `${text} ${commands.map(code).join(", ")}` : text;
}
