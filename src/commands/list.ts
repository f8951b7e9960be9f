import { listNotes, SCOPES, type ListFilters } from "../memory/memory.ts";
import { columns } from "../text/columns.ts";
import { withoutMarkup } from "../text/markdown.ts";
import { clip, count, joined } from "../text/strings.ts";
import { limitIn, type Verb } from "./command.ts";

const SHOWN = 100;

export const list: Verb<ListFilters & { limit?: string }> = {
  usage: "list",
  summary: "list the notes, the newest first",
  example: "carryover list --kind decision --history",
  flags: [
    { flags: "--kind <kind>", help: "only this kind" },
    { flags: "--scope <scope>", help: "only this scope", choices: SCOPES },
    { flags: "--tag <tag>", help: "only notes with this tag" },
    { flags: "--history", help: "also past notes, candidates and the journal" },
    { flags: "--limit <n>", help: `at most this many; ${SHOWN} unless given, and all with --json` },
  ],
  run({ options, store }) {
    const limit = limitIn(options.limit);
    const { notes, total, hidden, kinds, problems } = listNotes(store(), options, limit);
    const rows = notes.slice(0, limit ?? SHOWN).map(({ id, scope, kind, date = "", title, marks }) => {
      return [id, scope, kind, date, [clip(withoutMarkup(title), 120), ...marks].join(" ")];
    });
    const whyNone = reasonForNone(Boolean(options.kind ?? options.scope ?? options.tag), kinds, problems);
    const lines = [
      ...columns(rows, { widths: [undefined, 7, undefined, 10] }),
      total + hidden === 0 && whyNone,
      total > rows.length && `${total - rows.length} more: raise --limit.`,
      hidden > 0 && `${count(hidden, "past, waiting or journal note")} not shown: add --history.`,
      ...problems,
    ];
    return { json: { notes }, text: joined(lines) };
  },
};

function reasonForNone(isFiltered: boolean, kinds: string[], problems: string[]): string {
  const saving = 'Save one with `carryover save pitfall "title"`.';
  if (kinds.length === 0) return problems.length > 0 ? "No note could be read." : `No notes. ${saving}`;
  if (isFiltered) return `No note fits these filters. The kinds here are: ${kinds.join(", ")}.`;
  return `Only working notes (${kinds.join(", ")}): \`carryover context\` gives them, and --kind lists them.`;
}
