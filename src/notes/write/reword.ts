// Puts another title and body into the lines of a note, and leaves the rest as it was written.
import { appended } from "../../store/add-to-section.ts";
import { readPage, textOf, withFields } from "../../text/front-matter.ts";
import { BULLET, headingIn, UNDERLINE, withoutMarkup } from "../../text/markdown.ts";
import { clip, normalised, oneLine } from "../../text/strings.ts";
import type { Note } from "../note.ts";
import { bulletLine, BY_HAND, endMark, endMarkId, quotedBody } from "../read/bullet.ts";
import { labelIn } from "../read/fields.ts";
import { HEADING_LENGTH } from "./project-notes.ts";
import { markOf, openingOf, withKeys } from "./set-keys.ts";

export type Words = Pick<Note, "title" | "body">;

/** `isGuarded` is for words that would else be read as keys or as further notes. It may cost the note's own style. */
type Reword = (lines: string[], old: Note, words: Words, isGuarded: boolean) => string[];

export const reworded: Reword = (lines, old, words, isGuarded) => {
  if (words.title === old.title && words.body === old.body) return lines;
  const entry = old.fields.rule !== undefined || lines.some((line) => labelIn(line)?.[0] === "id") ? rule : section;
  return { page, bullet, fields: entry }[old.form](lines, old, words, isGuarded);
};

const page: Reword = (lines, old, { title, body }, isGuarded) => {
  const text = lines.join("\n");
  const at = old.body ? text.lastIndexOf(old.body) : text.length;
  const top = (at < 0 ? text : text.slice(0, at)).split("\n");
  const { bodyLine, fields } = readPage(text);
  const isTitle = (line: string, index: number): boolean =>
    index >= bodyLine && (headingIn(line) !== undefined || UNDERLINE.test(top[index + 1] ?? ""));
  const heading = top.findIndex(isTitle);
  const written = top[heading];
  if (written !== undefined && title !== old.title) top[heading] = retitled(written, old.title, title);

  const before = top.join("\n");
  const whole = body === old.body ? before + (at < 0 ? "" : text.slice(at)) : `${appended(before, body).trimEnd()}\n`;
  const named = ["title", "name"].filter((key) => oneLine(textOf(fields[key]) ?? "") === old.title);
  const keys = named.length === 0 && isGuarded ? ["title"] : named.filter(() => title !== old.title);
  return (keys.length > 0 ? withFields(whole, Object.fromEntries(keys.map((key) => [key, title]))) : whole).split("\n");
};

function retitled(heading: string, old: string, title: string): string {
  const written = [heading, withoutMarkup(heading)].map(normalised).find((form) => form.includes(normalised(old)));
  return written ? written.replace(normalised(old), () => title) : `${/^#+ /.exec(heading)?.[0] ?? ""}${title}`;
}

const bullet: Reword = (lines, old, { title, body }, isGuarded) => {
  const { mark, title: written, fields, titleLines } = openingOf(lines);
  const details = { id: old.id, ...(isGuarded && { source: BY_HAND }), ...fields };
  const line = bulletLine(title, details);
  const indent = `${/^\s*/.exec(mark)?.[0] ?? ""}  `;
  const quoted = body ? [...quotedBody(body, indent), indent + endMark(old.id)] : [];
  // An entry that is too long for a title has all its text as its body.
  if (oneLine(written) !== old.title) return [(mark || "- ") + line, ...quoted];

  const isKept = title === old.title && fields.id !== undefined;
  const opening = isKept ? lines.slice(0, titleLines) : [mark + line];
  const nested = lines.slice(titleLines);
  if (body === old.body) return [...opening, ...nested];
  const [first = "", ...rest] = body.split("\n");
  const isList = !isGuarded && BULLET.test(nested[0] ?? "") && BULLET.test(first);
  const listed = [`${/^\s*/.exec(nested[0] ?? "")?.[0] ?? ""}${first}`, ...rest.map((own) => own && `  ${own}`)];
  const own = title === old.title && !isGuarded ? withKeys(lines.slice(0, titleLines), old, {}) : opening;
  const asBullet = mark ? own : own.map((one, index) => (index === 0 ? "- " : indent) + one);
  return [...asBullet, ...(isList ? listed : quoted)];
};

/** A heading over prose. An ID line would make a rule of it, so its end mark keeps its id. */
const section: Reword = (lines, old, { title, body }, isGuarded) => {
  const [heading = "", ...rest] = lines.filter((line) => !endMarkId(line));
  const gap = rest[0]?.trim() ? [] : [""];
  const text = body === old.body ? rest : [...gap, ...(isGuarded ? quotedBody(body, "") : body.split("\n"))];
  return [title === old.title ? heading : retitled(heading, old.title, title), ...text, endMark(old.id)];
};

/** A run of labelled lines. Its title is that of its Rule line, unless its heading says something else. */
const rule: Reword = (lines, old, { title, body }, isGuarded) => {
  const start = lines.findIndex((line) => labelIn(line)?.[0] === "rule");
  const isWrapped = (line: string): boolean => line.trim() !== "" && !labelIn(line) && !/^\s*(?:>|<!--)/.test(line);
  const wrapped = start < 0 ? 0 : [...lines.slice(start + 1), ""].findIndex((line) => !isWrapped(line));
  const [label = "", ...continued] = start < 0 ? [] : lines.slice(start, start + wrapped + 1);
  const value = labelIn(label)?.[1] ?? "";
  const stated = oneLine([value, ...continued].join(" "));

  const told = body.split("\n");
  const isInBody = stated !== old.title && start >= 0;
  const opening = told.includes(stated) ? stated : told.find((line) => line.trim() && !labelIn(line));
  const wanted = (isInBody && opening) || title;
  const ruleLine = label.slice(0, label.lastIndexOf(value)) + wanted;
  const ruled = start < 0 || wanted === stated ? [...lines] : lines.toSpliced(start, wrapped + 1, ruleLine);
  const heading = headingIn(ruled[0] ?? "");
  if (heading && title !== old.title)
    ruled[0] = `${"#".repeat(heading.level)} ${wanted === title && start >= 0 ? clip(title, HEADING_LENGTH) : title}`;

  const rest = told.filter((line) => !isInBody || line !== wanted);
  const filled = body === old.body ? ruled : withRuleBody(ruled, old.body, rest, isGuarded);
  return old.fields.id === undefined ? withKeys(filled, old, { id: old.id }) : filled;
};

/** A labelled line of the body takes the place of the one with its label. All else is quoted below. */
function withRuleBody(lines: string[], old: string, told: string[], isGuarded: boolean): string[] {
  const labelled = isGuarded ? [] : told.filter((line) => labelIn(line));
  const labels = new Map(labelled.map((line) => [labelIn(line)?.[0], line.replace(BULLET, "")]));
  const oldLines = new Set(old.split("\n").map((line) => line.replace(BULLET, "").trim()));
  const kept = lines.flatMap((line) => {
    const key = labelIn(line)?.[0];
    if (!line.trim() || (!/^\s*>/.test(line) && !oldLines.has(line.replace(BULLET, "").trim()))) return [line];
    const replacement = labels.get(key);
    labels.delete(key);
    return replacement ? [markOf(line) + replacement] : [];
  });
  const end = kept.findLastIndex((line) => line.trim() && !endMarkId(line)) + 1;
  const mark = markOf(kept.findLast((line) => labelIn(line)) ?? "");
  const prose = told.filter((line) => !labelled.includes(line)).join("\n");
  return kept.toSpliced(end, 0, ...[...labels.values()].map((line) => mark + line), ...quotedBody(prose.trim(), ""));
}
