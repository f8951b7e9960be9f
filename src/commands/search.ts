import {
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
import { withoutMarkup } from "../text/markdown.ts";
import { count, oneLine, quoted, unique, joined } from "../text/strings.ts";
import { ALL_PROJECTS, limitIn, type Verb } from "./command.ts";

type Options = {
  limit?: string;
  history?: boolean;
  since?: string;
  until?: string;
  kind: string[];
  scope: Scope[];
  allProjects?: boolean;
};

export const searchVerb: Verb<Options> = {
  usage: "search <query...>",
  summary: "find notes and what was said in earlier sessions, by their words",
  example: 'carryover search "webhook retries" --kind pitfall',
  flags: [
    { flags: "--limit <n>", help: `the most results to give (default: ${DEFAULT_LIMIT})` },
    { flags: "--history", help: "include notes that are superseded, expired or rejected" },
    { flags: "--since <date>", help: "only notes of that day or later: 2026-03-01, or 7d for a week ago" },
    { flags: "--until <date>", help: "only notes of that day or earlier" },
    { flags: "--kind <kind>", help: "only notes of that kind, such as decision or turn", repeats: true },
    { flags: "--scope <scope>", help: "only notes of that scope", repeats: true, choices: SCOPES },
    ALL_PROJECTS,
  ],
  run({ args, options, store: open }) {
    const query = args.join(" ").trim();
    if (query === "") throw new UsageError("The query is empty. Give some words to search for.");
    const limit = limitIn(options.limit);
    const store = open();
    const { history, since, until, allProjects, scope: scopes } = options;
    const kinds = options.kind.map((kind) => kind.toLowerCase());
    const found = searchMemory(store, query, { limit, history, since, until, kinds, scopes, allProjects });

    const isFiltered = Boolean(since ?? until ?? kinds[0] ?? scopes[0]);
    const unfiltered =
      isFiltered && found.results.length === 0 ? searchMemory(store, query, { history, allProjects }).results : [];
    return { json: found, text: describe(store, found, unfiltered) };
  },
};

function describe(store: Store, { results, hidden, problems }: Searched, unfiltered: SearchResult[]): string {
  const turns = results.filter((result) => "session" in result);
  const closing = [
    results.length === 0 && whyNone(hidden, unfiltered),
    turns.length > 0 &&
      `A turn is what was said then, not a rule. \`carryover show ID${turns.some(({ project }) => project) ? " --all-projects" : ""}\` gives all of it.`,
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
  const project = result.project && `project ${oneLine(result.project)}`;
  if ("session" in result) {
    const origin = [id, kind, date, result.branch && `on ${result.branch}`, project];
    return joined([[quoted(title), ...marks].join(" "), snippet, joined(origin, ", ")], "\n  ");
  }
  const place = `${oneLine(shownPath(store, path))}${line > 1 ? `:${line}` : ""}`;
  const facts = [id, `${scope} ${kind}`, date, place, replaces && `in place of ${replaces}`, project];
  const heading = [withoutMarkup(title), ...marks].join(" ");
  const addsToTitle = !title.startsWith(snippet.replace(/…$/, ""));
  return joined([heading, addsToTitle && snippet, joined(facts, ", ")], "\n  ");
}
