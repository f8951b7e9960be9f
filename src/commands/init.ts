import { initProject, moveNote, sessionOf, type InitOptions, type InitReport } from "../memory/memory.ts";
import { describeError } from "../store/errors.ts";
import { clip, count } from "../text/strings.ts";
import { DRY_RUN, type Verb } from "./command.ts";
import { describeMove } from "./move.ts";

type PrivateNote = InitReport["privateNotes"][number];

const YES = /^y(?:es)?$/i;

export const init: Verb<InitOptions> = {
  usage: "init",
  summary: "create the project's memory, from its README, manifest and agent instructions",
  example: "carryover init --dry-run",
  flags: [
    { flags: "--share", help: "keep the session bridge and journal in git too; they quote your prompts" },
    DRY_RUN,
  ],
  run({ store, options, terminal, machine }) {
    const report = initProject(store(), options);
    const { privateNotes: notes } = report;
    // An agent may have a terminal too, and the choice is the user's.
    const ask = notes.length > 0 && !report.dryRun && !sessionOf(machine.env) && terminal?.ask;
    if (!ask) return { json: report, text: describeInit(report) };

    const chosen = chosenAmong(notes, ask, describeInit({ ...report, privateNotes: [] }));
    const initialised = store();
    const moves = chosen.map(({ id }) => {
      try {
        return describeMove(initialised, moveNote(initialised, id, "project"));
      } catch (error) {
        return `${id} was not moved: ${describeError(error)}`;
      }
    });
    const rest = chosen.length < notes.length ? ["To share one later: `carryover move ID --scope project`."] : [];
    return { json: report, text: [...moves, ...rest].join("\n") };
  },
};

function chosenAmong(notes: PrivateNote[], ask: (question: string) => string, opening: string): PrivateNote[] {
  const question = "Share them with everyone who has the repository? [y]es, [N]o, or ask for [e]ach: ";
  const answer = ask(
    [opening, "", offerOf(notes), ...notes.map((note) => `  ${note.id}  ${named(note)}`), question].join("\n"),
  );
  if (/^e(?:ach)?$/i.test(answer)) return notes.filter((note) => YES.test(ask(`Share ${named(note)}? [y/N] `)));
  return YES.test(answer) ? notes : [];
}

function offerOf(notes: PrivateNote[]): string {
  return `Saved before this project had a memory, and still private to you: ${count(notes.length, "note")}.`;
}

function named({ kind, title }: PrivateNote): string {
  return `${kind} "${clip(title, 100)}"`;
}

export function describeInit(report: InitReport): string {
  const { dryRun, created, skipped, configured, privateNotes: notes } = report;
  const listed = (files: string[]): string[] => files.map((file) => `  ${file}`);
  const steps = dryRun ? ["Run it again without --dry-run."] : report.nextSteps;
  return [
    `Memory for ${report.name}, in ${report.root}${dryRun ? " (dry run: nothing was written)" : ""}`,
    ...report.notices,
    "",
    `${dryRun ? "Would create" : "Created"}: ${count(created.length, "file")}`,
    ...listed(created),
    `Skipped: ${count(skipped.length, "file")}${skipped.length > 0 ? ", already there" : ""}`,
    ...listed(skipped),
    `Protocol: ${describeProtocol(report)}`,
    ...(configured.length > 0 ? [`${dryRun ? "Would write" : "Wrote"}: ${configured.join(", ")}`] : []),
    ...(report.share ? ["Shared: the session bridge and journal go into git. They quote your prompts."] : []),
    "",
    "Next steps:",
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
    ...(notes.length > 0 ? ["", `${offerOf(notes)} To share one:`] : []),
    ...notes.map((note) => `  carryover move ${note.id} --scope project   # ${named(note)}`),
  ].join("\n");
}

function describeProtocol({ protocol, dryRun }: InitReport): string {
  if (protocol.status === "no-file") return "not added, as there is no CLAUDE.md, AGENTS.md or GEMINI.md to read";
  if (protocol.status === "present") return `already present in ${protocol.file}`;
  return `${dryRun ? "would be added" : "added"} to ${protocol.file}`;
}
