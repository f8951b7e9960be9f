import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { SCOPES, type Note, type Scope } from "../notes/note.ts";
import { dateOf, marksOf, noteJson } from "../notes/present.ts";
import { truthOf } from "../notes/truth.ts";
import { UsageError } from "../store/errors.ts";
import { withoutMarkup } from "../text/markdown.ts";
import { clip, compareText, count, unique } from "../text/strings.ts";
import type { Command } from "./command.ts";

interface Options {
  kind?: string;
  scope?: Scope;
  tag?: string;
  history?: boolean;
  limit?: string;
}

const SHOWN = 100;
/** These change with the work, and are read through `context`. */
const WORKING_KINDS = ["bridge", "hot", "identity"];

export const list: Command<Options> = {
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
  run({ options: { kind, scope, tag, history, limit }, store }) {
    if (limit !== undefined && !/^[1-9]\d*$/.test(limit))
      throw new UsageError(`"${limit}" is not a count. Give --limit a whole number.`);
    const isAsked = (note: Note): boolean =>
      (kind ? note.kind === kind.toLowerCase() : !WORKING_KINDS.includes(note.kind)) &&
      (!scope || note.scope === scope) &&
      (!tag || note.tags.some((own) => own.toLowerCase() === tag.toLowerCase()));

    return withCatalogue(store(), (catalogue) => {
      const all = catalogue.all().filter(({ listing }) => !listing);
      const asked = all.filter(isAsked).map((note) => ({ note, truth: truthOf(catalogue, note) }));
      const found = asked
        .filter(
          ({ truth: { standing, status } }) =>
            history || (standing === "history" ? kind : standing !== "past" && status !== "candidate"),
        )
        .sort((left, right) => right.note.order - left.note.order || compareText(left.note.id, right.note.id));
      const shown = found.slice(0, Number(limit ?? SHOWN));
      const width = (texts: string[]): number => Math.max(...texts.map((text) => text.length));
      const [ids, kinds] = [width(shown.map(({ note }) => note.id)), width(shown.map(({ note }) => note.kind))];
      const lines = shown.map(({ note, truth }) => {
        const columns = [
          note.id.padEnd(ids),
          note.scope.padEnd(7),
          note.kind.padEnd(kinds),
          (dateOf(note) ?? "").padEnd(10),
        ];
        return [
          columns.join("  "),
          ` ${clip(withoutMarkup(note.title), 120)}`,
          ...marksOf(catalogue, note, truth),
        ].join(" ");
      });
      const closing = [
        asked.length === 0 && whyNone(all, Boolean(kind ?? scope ?? tag)),
        found.length > shown.length && `${found.length - shown.length} more: raise --limit.`,
        asked.length > found.length &&
          `${count(asked.length - found.length, "past, waiting or journal note")} not shown: add --history.`,
        ...catalogue.problems(),
      ];
      const notes = (limit ? shown : found).map(({ note, truth }) => noteJson(catalogue, note, truth));
      return { json: { notes }, text: [...lines, ...closing].filter(Boolean).join("\n") };
    });
  },
};

function whyNone(all: Note[], isFiltered: boolean): string {
  if (!isFiltered || all.length === 0) return 'No notes. Save one with `carryover save pitfall "title"`.';
  const kinds = unique(all.map(({ kind }) => kind)).sort();
  return `No note fits these filters. The kinds here are: ${kinds.join(", ")}.`;
}
