// An instruction file as plain paragraphs and list items, each with the words above it that give it its meaning.
import { Lexer, type MarkedToken, type Token } from "marked";
import { readPage } from "../../text/front-matter.ts";
import { withoutMarkup } from "../../text/markdown.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { plainText, code, unique } from "../../text/strings.ts";
import { opensWith, says } from "../../wording/phrases.ts";
import { statementsOf, rejoined, weightOf } from "../../wording/statements.ts";
import { PROTOCOL_HEADING } from "./sources.ts";

export interface Passage {
  text: string;
  isItem: boolean;
  /** From the outermost heading to the nearest. */
  headings: string[];
  /** What introduces an item's list, such as "Never:". */
  lead: string;
  /** All that it stands under, from the outermost: headings, what they say they apply to, leads and parent items. */
  labels: string[];
  /** The item that it is nested in. */
  parent?: Passage;
  /** It is prose that comes after a list, a table or code, and so may be a remark on that. */
  isAfterword: boolean;
  /** It is a quotation that a sentence leads up to. */
  isQuoted: boolean;
}

type Nesting = Pick<Passage, "isItem" | "lead" | "labels" | "parent" | "isQuoted">;
type Chapter = { depth: number; text: string; labels: string[] };

// marked takes quadratic time on some text, and no rule is this long or this far down.
const MAX_CHARACTERS = 150_000;
const MAX_LINE = 2000;
const MAX_COMPLETION = 160;
const LONGEST_LABEL = 100;
/** A line this short that ends in no full stop may be a heading without its marks. */
const LONGEST_BARE_HEADING = 50;
const ENDS_SENTENCE = /[.。!！?？]["”)]?$/;
const EXAMPLE_TAG = /^<((?:\w+[-_])?examples?)\b[^<>]*>[^]*?^<\/\1>/gim;
const TAG_LINE = /^<(\/?)([\w-]+)>[ \t]*$/gm;
const HTML_TAG = /^(?:details|summary|div|p|br|center|section)$/i;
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

/** The title of a file that a host reads by its name says nothing of its rules. That of another `namesTopic`. */
export function passagesOf(markdown: string, namesTopic = false): Passage[] {
  const passages: Passage[] = [];
  let outline: Chapter[] = [{ depth: 0, text: "", labels: [] }];
  let hasTitle = namesTopic;

  const open = (depth: number, text: string): void => {
    const isTitle = depth === 1 && !hasTitle;
    hasTitle ||= depth === 1;
    outline = [...outline.filter((outer) => outer.depth < depth), { depth, text, labels: isTitle ? [] : [text] }];
  };

  const walk = (all: Token[], outer: Nesting): void => {
    const tokens = all.filter(({ type }) => type !== "space") as MarkedToken[];
    /** For all up to the next heading, and for the next block. */
    let [standing, next] = [outer, outer];
    let isAfterword = false;
    tokens.forEach((token, index) => {
      const [place, following] = [next, tokens[index + 1]];
      const caption = captionIn(token, following);
      next = standing;
      if (token.type === "heading") {
        open(token.depth, plain(token.text));
        [standing, next, isAfterword] = [outer, outer, false];
      } else if (caption !== undefined && !outer.isItem) {
        if (token.type === "paragraph") add(caption, outer, false);
        standing = next = { ...outer, lead: caption, labels: [...outer.labels, caption] };
        // What follows the list of "**Never:**" is no longer under it.
        if (INTRODUCES.test(caption)) standing = outer;
        isAfterword = false;
      } else if (token.type === "blockquote") {
        walk(token.tokens, {
          ...place,
          isQuoted: place.isQuoted || (place !== standing && INTRODUCES.test(place.lead)),
        });
      } else if (token.type === "list") {
        for (const item of token.items) walk(item.tokens, { ...place, isItem: true });
        isAfterword = true;
      } else if (token.type === "paragraph" || token.type === "text") {
        const last = addParagraph(token.text, place, following, isAfterword && !outer.isItem);
        next = placeAfter(last, standing, following);
        if (outer.isItem && index === 0) standing = { ...next, lead: outer.lead };
      } else isAfterword ||= token.type === "code" || token.type === "table";
    });
  };

  const add = (text: string, place: Nesting, isAfterword: boolean): Passage => {
    const headings = outline.slice(1).map((heading) => heading.text);
    const labels = [...outline.flatMap((chapter) => chapter.labels), ...place.labels];
    const passage = { ...place, text, headings, labels, isAfterword };
    if (!headings.some((heading) => PROTOCOL_HEADING.test(`## ${heading}`))) passages.push(passage);
    if (!place.isItem) outline.at(-1)?.labels.push(...sentencesOf(text).filter(limitsSection));
    return passage;
  };

  /** Statements in a row are a list without its bullets, and a first line that ends in a colon is their lead. */
  const addParagraph = (
    written: string,
    outer: Nesting,
    following: MarkedToken | undefined,
    isAfterword: boolean,
  ): Passage => {
    const [first = "", ...rest] = written.replace(COMMENT, "").trim().split("\n");
    const isLed = statementsOf(rest.join("\n")).length > 1 && (INTRODUCES.test(first) || ONLY_BOLD.test(first));
    const statements = statementsOf([...(isLed ? [] : [first]), ...rest].join("\n")).map(plain);
    const led = isLed && { lead: plain(first), labels: [...outer.labels, plain(first)] };
    const place = { ...outer, isItem: outer.isItem || statements.length > 1, ...led };
    const last = completed(statements.pop() ?? "", following);
    for (const text of statements) add(text, place, isAfterword);
    return add(last, place, isAfterword);
  };

  // Tags such as <rules> would turn the Markdown inside them into one block of HTML. They serve as headings.
  const untagged = boundedMarkdown(markdown)
    .replace(EXAMPLE_TAG, "")
    .replace(TAG_LINE, (_line, closing: string, name: string) =>
      HTML_TAG.test(name) ? "" : `###### ${closing ? "" : name.replace(/[-_]/g, " ")}`,
    );
  walk(new Lexer({ gfm: true }).blockTokens(untagged), { isItem: false, lead: "", labels: [], isQuoted: false });
  return passages;
}

/** A heading that is written without its marks: in bold, as one numbered line, or bare above a list. */
function captionIn(token: MarkedToken, following: MarkedToken | undefined): string | undefined {
  const isNumbered = token.type === "list" && token.ordered && token.items.length === 1;
  if (!isNumbered && token.type !== "paragraph") return undefined;
  const written = (token.type === "list" ? (token.items[0]?.text ?? "") : token.text).trim();
  const text = plain(written);
  const isBare = following?.type === "list" && weightOf(text) <= LONGEST_BARE_HEADING && !written.includes("\n");
  return (isBare || ONLY_BOLD.test(written)) && !ENDS_SENTENCE.test(text) && following?.type !== "code"
    ? text
    : undefined;
}

/** Such as "These rules apply only to the old API". */
function limitsSection(sentence: string): boolean {
  return says(sentence, "applyingTo") && !says(sentence, "everywhere");
}

/** The next block stands under a sentence that introduces it, a condition just above its list, or its parent item. */
function placeAfter(passage: Passage, standing: Nesting, following: MarkedToken | undefined): Nesting {
  const sentences = sentencesOf(passage.text);
  const [first = "", last = ""] = [sentences[0], sentences.at(-1)];
  const lead = INTRODUCES.test(last) ? last : undefined;
  const isShort = weightOf(passage.text) <= LONGEST_LABEL;
  const conditions = sentences.filter((sentence) => sentence !== lead && opensWith(sentence, "condition"));
  let labels = [
    ...(following?.type === "list" ? conditions.slice(0, 1).map(conditionIn) : []),
    ...(lead ? [lead] : []),
  ];
  if (standing.isItem) labels = isShort ? [passage.text] : unique([first, ...labels]);
  if (labels.length === 0) return standing;
  const parent = standing.isItem ? passage : undefined;
  return { ...standing, lead: lead ?? standing.lead, labels: [...standing.labels, ...labels], parent };
}

/** "When you post (on GitHub, say), be brief" gives "When you post (on GitHub, say)". */
function conditionIn(sentence: string): string {
  return /^(?:\([^()]*\)|[^,，、])+/.exec(sentence)?.[0] ?? sentence;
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
