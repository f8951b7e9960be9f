import { Marked, type MarkedToken, type TokenizerExtension } from "marked";
import { linkedPaths, wikilinksIn, type Link } from "../../../text/links.ts";

export type Token = MarkedToken | ({ type: "wikilink"; raw: string } & Link);

const LONGEST_LINK = 410;

const wikilink: TokenizerExtension = {
  name: "wikilink",
  level: "inline",
  tokenizer(source) {
    if (!source.startsWith("[[")) return undefined;
    const [link] = wikilinksIn(source.slice(0, LONGEST_LINK));
    if (!link || !source.startsWith(link.written)) return undefined;
    const isMeant = linkedPaths(source.slice(0, link.written.length + 1)).length > 0;
    return isMeant ? { type: "wikilink", raw: link.written, ...link } : undefined;
  },
};

const marked = new Marked({ extensions: [wikilink] });

/** With `breaks`, as in a chat, each line ending counts. */
export function tokensOf(text: string, breaks: boolean): Token[] {
  return marked.lexer(text, { ...marked.defaults, breaks }) as Token[];
}
