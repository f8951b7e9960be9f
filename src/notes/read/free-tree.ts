// A folder that an agent arranges as it likes: perhaps a MEMORY.md, perhaps a journal, and pages anywhere.
import { basename } from "node:path";
import { afterDay } from "../../text/dates.ts";
import { listOf, textOf } from "../../text/front-matter.ts";
import { BULLET, withoutHeadings } from "../../text/markdown.ts";
import { comparable } from "../../text/strings.ts";
import { isJust } from "../../wording/phrases.ts";
import { AUTHORITY, type Note } from "../note.ts";
import { buildNote } from "./build-note.ts";
import { entriesUnder, isListItem, restOf } from "./entries.ts";
import { trailRole, topicsOf } from "./headings.ts";
import { entryKey, indexLinesIn, isIndexFile } from "./index-lines.ts";
import { readJournal } from "./journal.ts";
import { kindOfFolder, slotFor, STATE } from "./kinds.ts";
import { outlineOf, pageNote, fileStem } from "./page.ts";
import { saysSomething } from "./scaffolding.ts";
import type { SourceFile } from "./source.ts";

const JOURNAL = /(?:^|\/)(?:journals?|daily|diary|logs?|sessions)\//i;
const TOP_ROLES = ["state", "pitfall", "constraint", "preference"] as const;

export function isDayFile(name: string): boolean {
  return /^[^/]*\.md$/i.test(afterDay(name) ?? "");
}

export function readFreeTree(file: SourceFile): Note[] {
  if (isIndexFile(file.name)) return readTopPage(file);
  const isBareDay = isDayFile(file.name) && !file.text.trimStart().startsWith("---");
  if (isBareDay || JOURNAL.test(file.name) || afterDay(basename(file.name))?.toLowerCase() === ".md")
    return readJournal(file).map((note) =>
      note.date && saysSomething(note.body) ? { ...note, slot: "journal" } : note,
    );

  const note = describedByIndex(file, pageNote(file, { kind: kindOfFolder(file.name) }));
  if (note.kind === "journal") return [{ ...note, authority: AUTHORITY.history }];
  const words = fileStem(file.name).replace(/[-_]/g, " ");
  const isState = isJust(words.replace(/ [\d ]+$/, ""), "stateFile") && ["project", "note"].includes(note.kind);
  if (isState) return [{ ...note, slot: "state" }];
  return [{ ...note, slot: slotFor(note.kind) ?? (/^readme$/i.test(words) ? undefined : "private") }];
}

/** An entry without front matter has its title and description in the index alone. */
function describedByIndex(file: SourceFile, note: Note): Note {
  const listed = file.index?.get(entryKey(file.name));
  if (!listed) return note;
  const isNamed = textOf(note.fields.name) ?? textOf(note.fields.title) ?? /^#\s/m.test(file.text);
  const title = (!isNamed && listed.title) || note.title;
  const description = note.description ?? listed.description;
  const known = comparable(`${title} ${description}`);
  const others = [listed.title ?? "", listed.description ?? ""].filter((text) => !known.includes(comparable(text)));
  const aliases = [...listOf(note.fields.aliases), ...others];
  return { ...note, title, description, fields: { ...note.fields, ...(others.length > 0 && { aliases }) } };
}

/** MEMORY.md may be an index, a list of rules, a whole manual, or some of each. */
function readTopPage(file: SourceFile): Note[] {
  const pointers = file.source.index ? indexLinesIn(file.text) : [];
  const written = file.text.split("\n");
  for (const { line } of pointers) written[line - 1] = "";
  const outline = outlineOf(written.join("\n"));
  const topics = topicsOf(outline.sections).map((topic) => ({ ...topic, role: trailRole(topic.trail, TOP_ROLES) }));
  const authority = file.source.index || file.source.scope === "project" ? AUTHORITY.notes : AUTHORITY.rules;

  const entries = topics.flatMap(({ role, ...topic }) => {
    if (!role || role === "state") return [];
    const found = entriesUnder(file, outline, topic, { kind: role, slot: role, authority });
    return found.filter((note) => isListItem(outline, note));
  });
  const current = topics.filter(({ role }) => role === "state");
  const rest = restOf(file, outline, [...entries, ...current], { kind: "note", slot: "brief", authority });
  // The prose of an index only says how to keep one.
  const isIndex = pointers.length > 0 && !rest.body.split("\n").some((line) => BULLET.test(line));

  const isShort = withoutHeadings(rest.body).trim().length < 300;
  const page = isIndex && isShort ? { ...rest, slot: undefined, listing: true } : rest;
  const [first] = current;
  if (!first) return [page, ...entries];

  const body = current.flatMap(({ start, end }) => outline.lines.slice(start - 1, end)).join("\n");
  const lines: Note["lines"] = [first.start, current.at(-1)?.end ?? first.end];
  const state = buildNote(file, { ...STATE, form: "fields", title: first.heading, body: body.trim(), lines });
  return [page, ...entries, state];
}
