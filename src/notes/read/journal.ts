import type { SourceFile } from "../layouts/layout.ts";
import { AUTHORITY, type Note } from "../note.ts";
import { buildNote } from "./build-note.ts";
import { outlineOf, pageNote } from "./page.ts";

const SESSION_TITLE = /^\d\d:\d\d (.*) \((s-\w{6})\)$/;

/** A day that Carryover wrote gives a note for each session. Any other is one note. */
export function readJournal(file: SourceFile): Note[] {
  const outline = outlineOf(file.text.replace(/^<!-- carryover .*$/gm, ""));
  const traits = { kind: "journal", authority: AUTHORITY.history, slot: undefined };
  const page = { ...pageNote(file, traits, outline), kind: traits.kind };
  const titles = outline.sections.filter(({ level }) => level === 2);
  if (!titles.some(({ heading }) => SESSION_TITLE.test(heading))) return [page];

  const opening = outline.lines
    .slice(0, (titles[0]?.start ?? 1) - 1)
    .filter((line) => line.trim() && !line.startsWith("# "));
  const blocks = titles.map(({ heading, start }, index) => {
    const end = (titles[index + 1]?.start ?? outline.lines.length + 1) - 1;
    const [, title = heading, session] = SESSION_TITLE.exec(heading) ?? [];
    const body = outline.lines.slice(start, end).join("\n").trim();
    const id = session && `${session}-${page.date?.slice(5).replace("-", "") ?? index}`;
    const fields = { ...(id && { id }), ...(session && { source: `session ${session}` }) };
    return buildNote(file, { title, body, fields, date: page.date, lines: [start, end], form: "fields", ...traits });
  });
  return [...(opening.length > 0 ? [{ ...page, body: opening.join("\n") }] : []), ...blocks];
}
