import type { Fields } from "../../text/front-matter.ts";
import { chaptersOf } from "../../text/markdown.ts";
import { AUTHORITY, type Note } from "../note.ts";
import { buildNote } from "./build-note.ts";
import { outlineOf, pageNote } from "./page.ts";
import type { SourceFile } from "./source.ts";

const SESSION_TITLE = /^\d\d:\d\d (.*) \((s-\w{6})\)$/;

/** The session that a note tells of, if it is a block of our journal. */
export function sessionOfBlock({ id, kind }: Note): string | undefined {
  return kind === "journal" ? /^s-\w{6}(?=-)/.exec(id)?.[0] : undefined;
}

/** A day that Carryover wrote gives a note for each session. Any other is one note. */
export function readJournal(file: SourceFile): Note[] {
  const outline = outlineOf(file.text.replace(/^<!-- carryover .*$/gm, ""));
  const traits = { kind: "journal", authority: AUTHORITY.history, slot: undefined };
  const page = { ...pageNote(file, traits, outline), kind: traits.kind };
  const sessions = chaptersOf(outline.sections, 2);
  if (!sessions.some(({ heading }) => SESSION_TITLE.test(heading))) return [page];

  const above = outline.lines.slice(0, (sessions[0]?.start ?? 1) - 1);
  const opening = above.filter((line) => line.trim() && !line.startsWith("# "));
  const blocks = sessions.map(({ heading, start, end }, index) => {
    const [, title = heading, session] = SESSION_TITLE.exec(heading) ?? [];
    const body = outline.lines.slice(start, end).join("\n").trim();
    const id = session && `${session}-${page.date?.slice(5).replace("-", "") ?? index}`;
    const fields: Fields = id ? { id, source: `session ${session}` } : {};
    return buildNote(file, { title, body, fields, date: page.date, lines: [start, end], form: "fields", ...traits });
  });
  return [...(opening.length > 0 ? [{ ...page, body: opening.join("\n") }] : []), ...blocks];
}
