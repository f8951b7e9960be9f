import {
  validDay,
  DEFAULT_LIMIT,
  SCOPES,
  searchMemory,
  shownPath,
  type Searched,
  type Store,
  type Scope,
  type SearchResult,
} from "../memory/memory.ts";
import { UsageError } from "../store/errors.ts";
import { DAY_MS, dayOf } from "../text/dates.ts";
import { withoutMarkup } from "../text/markdown.ts";
import { count, oneLine, unique, joined } from "../text/strings.ts";
import { countIn, type Verb } from "./command.ts";

type Options = { limit?: string; history?: boolean; since?: string; until?: string; kind: string[]; scope: Scope[] };

export const searchVerb: Verb<Options> = {
  usage: "search <query...>",
  summary: "find notes and earlier sessions by their words",
  example: 'carryover search "webhook retries" --kind pitfall',
  flags: [
    { flags: "--limit <n>", help: `the most results to give (default: ${DEFAULT_LIMIT})` },
    { flags: "--history", help: "include notes that are superseded, expired or rejected" },
    { flags: "--since <date>", help: "only notes of that day or later: 2026-03-01, or 7d for a week ago" },
    { flags: "--until <date>", help: "only notes of that day or earlier" },
    { flags: "--kind <kind>", help: "only notes of that kind, such as decision or journal", repeats: true },
    { flags: "--scope <scope>", help: "only notes of that scope", repeats: true, choices: SCOPES },
  ],
  run({ args, options, store: open }) {
    const query = args.join(" ").trim();
    if (query === "") throw new UsageError("The query is empty. Give some words to search for.");
    const limit = countIn(options.limit, `--limit is "${options.limit}". Give a whole number above 0.`);
    const store = open();
    const [since, until] = [dayFor(store, "--since", options.since), dayFor(store, "--until", options.until)];
    if (since && until && since > until) throw new UsageError(`--since ${since} is after --until ${until}. Swap them.`);
    const { history, scope: scopes } = options;
    const kinds = options.kind.map((kind) => kind.toLowerCase());
    const found = searchMemory(store, query, { limit, history, since, until, kinds, scopes });

    const isFiltered = Boolean(since ?? until ?? kinds[0] ?? scopes[0]);
    const unfiltered = isFiltered && found.results.length === 0 ? searchMemory(store, query, { history }).results : [];
    return { json: found, text: describe(store, found, unfiltered) };
  },
};

function dayFor({ machine }: Store, flag: string, written?: string): string | undefined {
  if (written === undefined) return undefined;
  const ago = /^(\d{1,5})d$/.exec(written)?.[1];
  if (ago) return dayOf(machine.now().getTime() - Number(ago) * DAY_MS);
  return validDay(written, `${flag} is "${written}", which is not a date. Write it like 2026-03-01, or 7d.`);
}

function describe(store: Store, { results, hidden, problems }: Searched, unfiltered: SearchResult[]): string {
  const closing = [
    results.length === 0 && whyNone(hidden, unfiltered),
    hidden > 0 && `Left out: ${count(hidden, "outdated note")}. Add --history to see what is past.`,
    ...problems.slice(0, 3).map((problem) => `Not searched: ${oneLine(problem)}`),
  ];
  return [...results.map((result) => entryOf(store, result)), joined(closing)].join("\n\n");
}

function whyNone(hidden: number, unfiltered: SearchResult[]): string {
  const sorts = unique(unfiltered.map(({ scope, kind }) => `${scope} ${kind}`));
  if (sorts.length > 0) return `No note matches within the filters. Without them it finds: ${sorts.join(", ")}.`;
  return hidden > 0 ? "No current note matches." : "No note matches. Try other words.";
}

function entryOf(store: Store, result: SearchResult): string {
  const { id, title, kind, scope, date, path, line, marks, snippet, replaces } = result;
  const place = `${oneLine(shownPath(store, path))}${line > 1 ? `:${line}` : ""}`;
  const facts = [id, `${scope} ${kind}`, date, place, replaces && `in place of ${replaces}`];
  const heading = [withoutMarkup(title), ...marks].join(" ");
  const addsToTitle = !title.startsWith(snippet.replace(/…$/, ""));
  return joined([heading, addsToTitle && snippet, joined(facts, ", ")], "\n  ");
}
