// Each hook's peak memory with 10,000 notes and a 600 MB transcript, and how time grows with the input.
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readRecords, recordsFolder, writeRecord } from "../src/handoff/record/record-files.ts";
import { recordId } from "../src/handoff/record/record.ts";
import { LIMITS } from "../src/store/limits.ts";
import { privateFile } from "../src/store/state-files.ts";
import { HOOK_CALLS } from "../test/support/everything.ts";
import { Sandbox } from "../test/support/sandbox.ts";
import { fillMemory, indexAll } from "./hooks/memory.ts";
import { Session } from "./hooks/session.ts";
import { usageOf, type Usage } from "./limits/usage.ts";

const MOST_MEGABYTES = 200;
/** Of time per unit of input, from a size to four times that size. Quadratic work would give 4. */
const MOST_GROWTH = 1.5;
const [NOTES, RECORDS, TRANSCRIPT_BYTES] = [10_000, 10_000, 600e6];
const READ_TRANSCRIPTS = ["session-start", "turn-start", "stop", "compact", "session-end"];

const machine = new Sandbox({ git: false }).built();
machine.run("install", "--host", "claude-code");

const box = withNotes(NOTES);
const long = sessionOf(box, TRANSCRIPT_BYTES);
const pasted = sessionOf(box, 0, (session) => appendFileSync(session.transcript, imageLines()));

console.log(`Node ${process.version}. Peak memory in MB with ${NOTES} notes; the limit is ${MOST_MEGABYTES}.\n`);
row(["Hook", "Usual", "First build", "Unread 600 MB transcript", "Both", "Lines of 8 and 20 MB"]);
row(["---", "--:", "--:", "--:", "--:", "--:"]);
for (const name of Object.keys(HOOK_CALLS)) {
  box.run("search", "refund");
  const reads = READ_TRANSCRIPTS.includes(name);
  const usual = hook(name, sessionOf(box, 0));
  const [transcript, lines] = [long, pasted].map((session) => (reads ? hook(name, session) : undefined));
  const [first, both] = [sessionOf(box, 0), reads && long].map((session) => {
    rmSync(privateFile(box.store().project, "catalogues"), { recursive: true, force: true });
    return session ? hook(name, session) : undefined;
  });
  row([name, ...[usual, first, transcript, both, lines].map((usage) => judged(usage?.megabytes, MOST_MEGABYTES, 0))]);
}

console.log(`\nCPU time in ms. Growth is in time per unit of input; the limit is ${MOST_GROWTH}.\n`);
row(["Work", "Smaller", "Larger", "Growth"]);
row(["---", "--:", "--:", "--:"]);
const [few, many] = [withNotes(NOTES / 4), box].map((one) => {
  rmSync(privateFile(one.store().project, "catalogues"), { recursive: true, force: true });
  return usageOf(one, (options) => one.cli(["search", "refund"], options));
});
growth("Whole first build, 2,500 and 10,000 notes", few, many, 4);
const [short, longer, longest] = [sessionOf(box, 2e6), sessionOf(box, 8e6), long].map((one) => hook("stop", one));
growth("Stop, 2 and 8 MB unread", short, longer, 4);
growth("Stop, 8 and 600 MB unread", longer, longest, 75);
for (const ended of [true, false]) {
  const [some, more] = [RECORDS / 4, RECORDS].map((records) => startAmong(records, ended));
  growth(`Start, 2,500 and 10,000 records of sessions that ${ended ? "ended" : "were killed"}`, some, more, 4);
}

/** Half are of one branch, and each of the others has its own. None was ever put away. */
function startAmong(records: number, ended: boolean): Usage {
  const project = machine.at(`../records-${records}-${ended}`).makeRepository();
  const call = (name: string, session: Session, options = {}) =>
    project.hook(name, { ...session.payload, hook_event_name: HOOK_CALLS[name][0], ...HOOK_CALLS[name][1] }, options);
  call("stop", sessionOf(project, 0));
  const store = project.store();
  const [model] = readRecords(store);
  for (let index = 1; index <= records; index++) {
    const [id, at] = [recordId("claude-code", String(index)), model.updatedAt - index * 3_600_000];
    const branch = index % 2 ? "main" : `topic-${index}`;
    writeRecord(store, { ...model, id, branch, ended, startedAt: at, updatedAt: at, transcript: undefined });
  }
  const next = sessionOf(project, 0);
  return usageOf(project, (options) => call("session-start", next, options));
}

function withNotes(notes: number): Sandbox {
  const project = machine.at(`../project-${notes}`).makeRepository();
  fillMemory(project, notes);
  indexAll(project);
  return project;
}

function sessionOf(project: Sandbox, bytes: number, before?: (session: Session) => void): Session {
  const session = new Session(project);
  before?.(session);
  do session.addTurn();
  while (session.bytes < bytes);
  return session;
}

/** Screenshots: some just within the limit of a line, and some past it. */
function imageLines(): string {
  const sizes = [1, 2, 3, 4].flatMap(() => [LIMITS.transcriptLineBytes - 1000, 20e6]);
  const lineOf = (size: number) => ({
    type: "user",
    message: { role: "user", content: [{ type: "image", source: { type: "base64", data: "iVBO".repeat(size / 4) } }] },
  });
  return sizes.map((size) => `${JSON.stringify(lineOf(size))}\n`).join("");
}

/** With no record, so that all of the transcript is unread. */
function hook(name: string, session: Session): Usage {
  const [event, fields] = HOOK_CALLS[name];
  const records = recordsFolder(box.store());
  for (const state of [records, join(records, "../given")]) rmSync(state, { recursive: true, force: true });
  const payload = { ...session.payload, hook_event_name: event, ...fields };
  const usage = usageOf(box, (options) => box.hook(name, payload, options));
  const isRead = Object.values(box.snapshot(records)).some((text) => text.includes(session.latest));
  if (READ_TRANSCRIPTS.includes(name) && !isRead) throw new Error(`${name} did not record the newest turn`);
  return usage;
}

function growth(work: string, smaller: Usage, larger: Usage, factor: number): void {
  const ratio = larger.milliseconds / smaller.milliseconds / factor;
  row([work, smaller.milliseconds.toFixed(), larger.milliseconds.toFixed(), judged(ratio, MOST_GROWTH, 2)]);
}

function judged(value: number | undefined, most: number, digits: number): string {
  if (value === undefined) return "";
  if (value > most) process.exitCode = 1;
  return `${value.toFixed(digits)}${value > most ? ", missed" : ""}`;
}

function row(cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}
