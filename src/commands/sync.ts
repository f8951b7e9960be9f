import { shownPath, sync, type Store, type Synced } from "../memory/memory.ts";
import { groupBy } from "../text/collections.ts";
import { columns } from "../text/columns.ts";
import { count, joined, oneLine } from "../text/strings.ts";
import { DRY_RUN, NOTHING_WRITTEN, type Verb } from "./command.ts";

type Files = Synced["sent"];

export const syncVerb: Verb<{ conversations?: boolean; dryRun?: boolean }> = {
  usage: "sync [url]",
  summary: "keep private memory the same on your machines, through a git repository of your own",
  example: "carryover sync git@github.com:me/my-memory.git --dry-run",
  flags: [
    { flags: "--conversations", help: "send and receive conversations again" },
    { flags: "--no-conversations", help: "leave conversations out on this machine, from now on" },
    DRY_RUN,
  ],
  run({ args: [url], options, store: open, terminal }) {
    const store = open();
    const result = sync(store, { ...options, url, mayPrompt: terminal?.ask !== undefined });
    return { json: result, text: describeSync(store, result), failed: result.problems.length > 0 };
  },
};

function describeSync(store: Store, result: Synced): string {
  const { remote, sent, received, conflicts, skipped, problems, dryRun } = result;
  const rows = [
    ...(dryRun
      ? [...eachFile("would send", sent), ...eachFile("would receive", received)]
      : [...tallies("sent", sent), ...tallies("received", received)]),
    ...conflicts.map((file) => ["conflict", `${nameOf(file)}; the other version: ${shownPath(store, file.kept)}`]),
    ...skipped.map((file) => ["skipped", `${nameOf(file)}. ${file.reason}`]),
    ...problems.map((problem) => ["failed", problem]),
  ];
  const done = rows.length > 0 ? `Synced with ${remote}.` : `Nothing new here or on ${remote}.`;
  const closing = [
    dryRun && rows.length > 0 ? undefined : done,
    !result.conversations && "Conversations are left out.",
  ];
  const lines = columns(
    rows.map((row) => row.map(oneLine)),
    { gap: " " },
  );
  return joined([...lines, joined([...closing, dryRun && NOTHING_WRITTEN], " ")]);
}

function nameOf({ project = "user scope", name }: Pick<Files[number], "project" | "name">): string {
  return `${project}: ${name}`;
}

function eachFile(label: string, files: Files): string[][] {
  return files.map((file) => [label, `${nameOf(file)}${file.deleted ? " (its deletion)" : ""}`]);
}

function tallies(label: string, files: Files): string[][] {
  return [...groupBy(files, ({ project }) => project)].map(([project, own]) => {
    const kinds = [...groupBy(own, ({ kind, deleted }) => (deleted ? "deletion" : kind))];
    return [label, nameOf({ project, name: kinds.map(([kind, some]) => count(some.length, kind)).join(", ") })];
  });
}
