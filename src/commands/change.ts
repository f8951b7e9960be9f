import {
  shownPath,
  archiveChange,
  periodOf,
  startChange,
  stepChange,
  type Store,
  type Archived,
  type ChangeState,
} from "../memory/memory.ts";
import { count, joined } from "../text/strings.ts";
import { DRY_RUN, NOTHING_WRITTEN, type Verb } from "./command.ts";

export const changeStart: Verb<{ description?: string; criterion: string[]; step: string[]; dryRun?: boolean }> = {
  usage: "change start <name>",
  summary: "begin a piece of work; its plan shows in every briefing until it is archived",
  example: `carryover change start partial-refunds --description "Refund part of an order" --step "Add the column"`,
  flags: [
    { flags: "--description <text>", help: "what it is for" },
    { flags: "--criterion <text>", help: "what must be true at the end", repeats: true },
    { flags: "--step <text>", help: "a step of the plan", repeats: true },
    DRY_RUN,
  ],
  run({ args: [name = ""], options: { description, criterion, step, dryRun }, store: open }) {
    const store = open();
    const progress = startChange(store, { name, description, criteria: criterion, steps: step, dryRun });
    const opening = `${dryRun ? "Would start" : "Started"} ${progress.name} in ${shownPath(store, progress.path)}.`;
    return { json: progress, text: [opening, standing(progress)].join("\n") };
  },
};

export const changeStep: Verb<{ add: string[]; note: string[]; dryRun?: boolean }> = {
  usage: "change step [step]",
  summary: "tick a step, by its number or words, or else the next; and keep the bridge's pitfalls",
  example: `carryover change step 2 --note "Stripe rounds half up"`,
  flags: [
    { flags: "--add <text>", help: "add an open step to the plan", repeats: true },
    { flags: "--note <text>", help: "add a note to the change", repeats: true },
    DRY_RUN,
  ],
  run({ args: [step], options: { add, note, dryRun }, store }) {
    const progress = stepChange(store(), { step, add, notes: note, dryRun });
    const lines = [
      progress.ticked && `${dryRun ? "Would tick" : "Done"}: ${progress.ticked}`,
      progress.unplanned && "No open step has these words, so they join the plan as a new one.",
      ...pitfallLines(progress),
      dryRun ? NOTHING_WRITTEN : standing(progress),
    ];
    return { json: progress, text: joined(lines) };
  },
};

export const changeArchive: Verb<{ outcome?: string; since?: string; force?: boolean; dryRun?: boolean }> = {
  usage: "change archive [name]",
  summary: "write a finished change's page, and take the change out of the bridge and the briefing",
  example: `carryover change archive --outcome "Partial refunds are live behind a flag"`,
  flags: [
    { flags: "--outcome <text>", help: "how it turned out, in a sentence" },
    { flags: "--since <date>", help: "the first day of work that was never started as a change: 2026-03-01, or 7d" },
    { flags: "--force", help: "archive it though steps are open" },
    DRY_RUN,
  ],
  run({ args: [name], options, store: open }) {
    const store = open();
    const archived = archiveChange(store, { ...options, name, since: periodOf(store, options).since });
    return { json: archived, text: describeArchived(store, archived) };
  },
};

function standing({ name, done, total, next }: ChangeState): string {
  if (total === 0) return 'It has no plan yet: `carryover change step --add "words"` adds a step.';
  const ahead = next ? `Next: ${next}` : "`carryover change archive` closes it.";
  return `${name}: ${done} of ${count(total, "step")} done. ${ahead}`;
}

function pitfallLines({ pitfalls, dryRun }: ChangeState | Archived): string[] {
  return pitfalls.map((title) => `${dryRun ? "Would keep" : "Kept"} as a pitfall: ${title}`);
}

function describeArchived(store: Store, archived: Archived): string {
  const { name, written, sessions, notes, cleared, dryRun } = archived;
  const place = shownPath(store, archived.path);
  const quotesRequests = written && !dryRun && sessions > 0 && store.initialised;
  return joined([
    written
      ? `${dryRun ? "Would archive" : "Archived"} ${name} in ${place}, from ${count(sessions, "session")} and ${count(notes.length, "note")}.`
      : `${name} has its page already: ${place}.`,
    ...pitfallLines(archived),
    ...cleared.map((item) => `${dryRun ? "Would move" : "Moved"} there from the bridge, ${item}`),
    quotesRequests && "The page quotes your requests: read it before you commit it.",
    archived.source === "openspec" && "Its OpenSpec folder is left as it is.",
    dryRun && NOTHING_WRITTEN,
  ]);
}
