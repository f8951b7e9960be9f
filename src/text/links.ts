// Wikilinks and Markdown links: finding, reading, replacing and writing them.
import { caseless } from "./strings.ts";

export interface Link {
  /** A path, with any `#heading` or `#^block`. */
  target: string;
  label?: string;
  /** The whole link as it stands in its text. */
  written: string;
}

const WIKILINK = /\[\[([^[\]|]+)(?:\|([^[\]]*))?\]\]/g;
const ONLY_WIKILINKS = /^\[\[[^[\]]+\]\](?:,? *\[\[[^[\]]+\]\])*$/;
/** Of a Markdown link, the half that holds its target. */
const ANY_LINK = /\[\[[^\]\n]{1,400}\]\]|\]\([^)\n]{1,400}\)/g;
/** `[[ -f x ]]` is shell, `[[1, 2]]` an array, and `[[1]](url)` a citation. */
const MEANT_WIKILINK = /(?<!\\)\[\[(?!\s|[\d,. ]{1,40}\]\])([^[\]\n]{1,400})\]\](?!\()/g;
const LOCAL_LINK = /\]\(<?(?![a-z]{2,10}:)([^()<>\n]{1,400})>?\)/g;
const TOP_FOLDER_OF_NOTE = /\[\[(\w{1,40})\/(?![^\]|]{0,300}\.(?!md\b)\w{2,4}[\]|])/g;
const OPENING_FILE_LINK = /^(?:\*\*)?\[(?:\\.|[^\\\]]){0,1200}\]\(<?([^()<>\n]{1,300}\.md)>?\)/i;
const NOTE_LINK = /(?<!!)\[([^[\]\n]{0,600})\]\(<?(?![a-z]{2,10}:)([^()<>\n]{1,300}\.md(?:#[^()\s]{0,200})?)>?\)/gi;
/** The label of a wikilink, or of a Markdown link. */
const LABEL = /(?<=\|)[^|]*(?=\]\]$)|(?<=^\[)[^[\]]+(?=\]\()/;
const OPENING_LINKS = [
  /^\[(?<label>(?:\\.|[^\\\]]){0,600})\] ?\(<?(?<target>[^<>\n]{1,300}?\.md)(?:#[^)]{0,200})?>?\)/i,
  /^\[\[(?<target>[^\]|#]{1,300})(?:\|(?<label>[^\]]{0,300}))?\]\]/,
];
const REFERENCES = {
  wikilink: /\[\[[^\]\n]{1,300}\]\]/,
  path: /(?<![^\s`()<>[\]|;,])[^\s`()<>[\]|;,]{1,300}\.md\b/,
  id: /\bmem:[\w:.-]{0,100}\w|\b[a-z]-[a-z\d]{6}\b/,
};
// These skip inline code first. Group 1 is a link's path in the one, and its words in the others.
const RELATIVE_LINK = /`[^`\n]{1,500}`|\]\((?![/#]|\w+:)([^()<>#\s]{1,400})(?=[)#\s])/g;
const CITATION = /`[^`\n]{1,300}`|() ?\[\[\d{1,3}\]\]\([^()\s]{0,500}\)/g;
const WIKILINK_WORDS = /`[^`\n]{1,300}`|\[\[(?:[^[\]|\n]{1,300}\|)?([^[\]\n]{1,300})\]\]/g;
const MARKDOWN_LINK_WORDS = /`[^`\n]{1,300}`|!?\[([^[\]\n]{0,300})\]\([^()\s]{0,500}\)/g;
export const LINK_MARKUP = [CITATION, WIKILINK_WORDS, MARKDOWN_LINK_WORDS];
/** The end of a line that points at a note, and says no more than its date. */
export const CLOSING_DATED_LINK = /\]\] \([\d-]+\)$/;
/** No wikilink can name a path that has one of these. */
export const UNLINKABLE = /[[\]|#]/;

export function wikilinksIn(text: string): Link[] {
  return [...text.matchAll(WIKILINK)].map(([written, target = "", label]) => ({ target, label, written }));
}

/** Those that lead to a Markdown file. */
export function markdownLinksIn(text: string): Link[] {
  return [...text.matchAll(NOTE_LINK)].map(([written, label, target = ""]) => ({ target, label, written }));
}

export function withLabel(link: string, label: string): string {
  return link.replace(LABEL, () => label);
}

/** Its wikilinks as they are written, if a text is a list of them and nothing else. */
export function wikilinkList(text: string): string[] | undefined {
  return ONLY_WIKILINKS.test(text) ? (text.match(/\[\[.+?\]\]/g) ?? undefined) : undefined;
}

/** The target of a text's first wikilink, even one that was cut short. */
export function wikilinkTarget(text: string): string | undefined {
  return /\[\[([^\]|]+)/.exec(text)?.[1];
}

/** Whether a text is one wikilink and then only `ending`. */
export function isPointer(text: string, ending: RegExp): boolean {
  const [link] = /^\[\[[^\]]+\]\]/.exec(text) ?? [];
  return link !== undefined && ending.test(text.slice(link.length));
}

/** Whether a text is one wikilink, with a date at most. */
export function isBarePointer(text: string): boolean {
  return isPointer(text, /^(?: \([\d-]+\))?$/);
}

/** The link to a note that a text opens with, in any spelling that an index may have. */
export function openingLink(text: string): Link | undefined {
  const found = OPENING_LINKS.map((form) => form.exec(text)).find(Boolean);
  const { target = "", label } = found?.groups ?? {};
  return found ? { target, label: label?.replace(/\\(.)/g, "$1"), written: found[0] } : undefined;
}

/** The file that a line of our own index stands for. */
export function indexedFile(text: string): string | undefined {
  return OPENING_FILE_LINK.exec(text)?.[1]?.replace(/^\.\//, "").replaceAll("%20", " ");
}

/** The paths that a line of prose links to, without heading or block. */
export function linkedPaths(prose: string): { target: string; isWikilink: boolean }[] {
  return [MEANT_WIKILINK, LOCAL_LINK].flatMap((form) =>
    [...prose.matchAll(form)].flatMap(([, inner = ""]) => {
      const target = inner.split(/\\?\||#/)[0]?.trim();
      return target ? { target: target.replaceAll("%20", " "), isWikilink: form === MEANT_WIKILINK } : [];
    }),
  );
}

/** The lower-case names, without folder and extension, of what a text links to. */
export function linkedNames(text: string): string[] {
  return (text.match(ANY_LINK) ?? []).map((link) => targetOf(link).replace(/^.*\//, ""));
}

/** Its wikilinks, its paths to Markdown files, and ids such as `mem:billing:rounding` or `d-k3x9q2`. */
export function referencesIn(text: string): string[] {
  const { wikilink, path, id } = REFERENCES;
  return text.match(new RegExp(`${wikilink.source}|${path.source}|${id.source}`, "g")) ?? [];
}

/** A reference without its link syntax, extension and letter case: `wiki/decisions/x` for `[[wiki/decisions/X.md|y]]`. */
export function targetOf(reference: string): string {
  const inner = wikilinkTarget(reference) ?? /\]\(<?([^)>]+)/.exec(reference)?.[1] ?? reference;
  const [path = "", block] = inner.replace(/[`"]/g, "").replaceAll("%20", " ").split("#^");
  const target = block ?? (inner === reference ? path : path.replace(/#.*/, ""));
  return caseless(target.trim())
    .replace(/(?:\.md|[.。!])$/, "")
    .replace(/^(?:\.{1,2}\/)+/, "");
}

export function replaceWikilinks(text: string, replace: (link: Link) => string): string {
  return text.replace(WIKILINK, (written, target: string, label?: string) => replace({ target, label, written }));
}

/** Renames the first folder of each wikilink to a note. Attachments stay where they are. */
export function withTopFolders(text: string, renamed: Map<string, string>): string {
  return text.replace(TOP_FOLDER_OF_NOTE, (_opening, folder: string) => `[[${renamed.get(folder) ?? folder}/`);
}

/** For a folder that has moved with all that is in it. */
export function withLinkFolder(text: string, from: string | undefined, to: string): string {
  return from === undefined ? text : text.split(`[[${from}/`).join(`[[${to}/`);
}

/** Gives each relative Markdown link the target that `moved` has for its path, if any. */
export function withMovedLinks(line: string, moved: (path: string) => string | undefined): string {
  return line.replace(RELATIVE_LINK, (link, path?: string) => {
    const target = path && moved(path.replaceAll("%20", " "));
    return target === undefined ? link : `](${encodedPath(target)}`;
  });
}

/** Quoted words must not become links. */
export function unlinked(text: string): string {
  return text.replace(/\[(?=\[)/g, "[ ");
}

export function wikilink(target: string, label?: string): string {
  return `[[${target}${label ? `|${label}` : ""}]]`;
}

export function markdownLink(path: string, label: string): string {
  return `[${label.replace(/[\\[\]]/g, "\\$&")}](${encodedPath(path)})`;
}

function encodedPath(path: string): string {
  return path.replace(/[ ()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}
