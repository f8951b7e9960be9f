// A project under trial. It runs the built hooks and CLI, remembers what they acknowledged, and checks the promises.
import { join } from "node:path";
import { buildSync } from "esbuild";
import glob from "fast-glob";
import { readConversation } from "../../src/conversations/files.ts";
import { requestIn } from "../../src/conversations/turn.ts";
import { readFailures } from "../../src/store/failures.ts";
import { machineOf } from "../../src/store/machine.ts";
import { initProject } from "../../src/upkeep/init.ts";
import { notesOf } from "../../test/support/notes.ts";
import { HANG_MS, PATIENT, Sandbox } from "../../test/support/sandbox.ts";
import { journalOf, Session } from "../../test/support/session.ts";
import type { Trial } from "./trial.ts";

/** Ends a hang. It is long, since 100 writers may share one core; the table shows the slowest hook. */
const BLOCKED_MS = 600_000;
const ANSWER = "The invoice adds up now.";
const KINDS = ["pitfall", "decision", "constraint", "feedback", "pattern", "user", "contract"];
const EVENTS = {
  "session-start": "SessionStart",
  stop: "Stop",
  compact: "PreCompact",
  "session-end": "SessionEnd",
  prompt: "UserPromptSubmit",
};

/** How one process is run. */
export interface Fate {
  killAtStep?: number;
  /** Part of the path at whose first write the steps begin. */
  killFrom?: string;
  killAfterMs?: number;
  launcher?: string[];
  box?: Sandbox;
}

let preload: string | undefined;
let marks = 0;

export class Project {
  /** The words of each acknowledged note, by its title. */
  readonly notes = new Map<string, string>();
  /** The requests that the journal and the conversation must come to hold, each with its session's id. */
  readonly requests = new Map<string, string>();
  clockShiftMs = 0;
  isCrowded = false;
  /** Starts processes only for the fault itself, and lets no time budget run out in them. */
  isSparing: boolean;

  constructor(
    readonly trial: Trial,
    readonly box = new Sandbox(),
  ) {
    this.isSparing = trial.quick;
    initProject(box.store());
    box.commitAll();
    if (preload) return;
    preload = new Sandbox({ git: false }).path("preload.cjs");
    buildSync({ entryPoints: [join(import.meta.dirname, "preload.ts")], format: "cjs", outfile: preload });
  }

  private options({ killAtStep, killFrom = "", killAfterMs, launcher }: Fate) {
    const env = {
      NODE_OPTIONS: `${this.isSparing ? PATIENT : ""} --require ${JSON.stringify(preload)}`,
      KILL_AT_STEP: String(killAtStep ?? ""),
      KILL_FROM: killFrom,
      CLOCK_SHIFT_MS: String(this.clockShiftMs || ""),
    };
    return { env, launcher, timeout: killAfterMs ?? (this.trial.quick ? HANG_MS : BLOCKED_MS), killSignal: "SIGKILL" };
  }

  private needsProcess({ killAtStep, killAfterMs }: Fate): boolean {
    return !this.isSparing || this.isCrowded || Boolean(killAtStep || killAfterMs || this.clockShiftMs);
  }

  async hook(name: keyof typeof EVENTS, session: Session, fate: Fate = {}, fields = {}) {
    const [{ box }, payload] = [session, session.payload(EVENTS[name], fields)];
    const run = this.needsProcess(fate)
      ? await box.hookAsync(name, payload, this.options(fate))
      : box.hook(name, payload);
    if (run.signal && (fate.killAtStep || fate.killAfterMs)) return run;
    const { result } = this.trial;
    result.slowestHookMs = Math.max(result.slowestHookMs, run.durationMs ?? 0);
    const isQuiet = run.exitCode === 0 && run.stderr === "" && !run.stdout.includes('"decision"');
    this.trial.expect("inTheWay", isQuiet, `${name} ended with ${run.exitCode ?? run.signal}: ${run.stderr}`);
    return run;
  }

  async cli(args: string[], fate: Fate = {}) {
    const box = fate.box ?? this.box;
    return this.needsProcess(fate) ? box.cliAsync(args, this.options(fate)) : box.cli(args);
  }

  async save(fate: Fate = {}, kind = KINDS[this.trial.below(KINDS.length)]) {
    const mark = `mark${++marks}x`;
    const [title, body] = [`The ledger rounds ${mark} down`, `It was seen in ${mark} and nowhere else.`];
    const run = await this.cli(["save", kind, title, "--body", body], fate);
    if (run.exitCode === 0) this.keep(title, body);
    return run;
  }

  keep(title: string, words: string): void {
    this.notes.set(title, words);
    this.trial.result.acknowledged++;
  }

  async start(box = this.box) {
    const session = new Session(box);
    const { stdout } = await this.hook("session-start", session, {}, { source: "startup" });
    return Object.assign(session, { printed: stdout as string });
  }

  /** Adds a turn to the transcript, and gives its request. */
  work(session: Session, isKept = true): string {
    const request = `Rework the invoice of case${++marks}x`;
    session.time = this.clockShiftMs ? Date.now() + this.clockShiftMs : undefined;
    session.prompt(request).fails("npm test", `TypeError: total${marks} is not a function`);
    session.edit(`src/case-${marks}.ts`).passes("npm test", "3 passed").say(ANSWER);
    if (isKept) this.requests.set(request, session.id);
    this.trial.result.acknowledged += Number(isKept);
    return request;
  }

  /** A whole session that saves a note. */
  async play(box = this.box, kind?: string) {
    const session = await this.start(box);
    const request = this.work(session);
    const saved = await this.save({ box }, kind);
    await this.hook("stop", session);
    return { session, request, saved };
  }

  /** Of the project and the home folder, without git's own. */
  private files(): string[] {
    const options = { absolute: true, dot: true, ignore: [".git/**"] };
    return [".", "~/.carryover"].flatMap((top) => glob.sync("**", { ...options, cwd: this.box.path(top) }));
  }

  /** Every Markdown file that Carryover writes ends its last line, and every JSON file parses. */
  checkWhole(): void {
    for (const name of this.files()) {
      if (name.endsWith(".md")) this.trial.expect("torn", this.box.read(name).endsWith("\n"), name);
      if (name.endsWith(".json")) this.trial.expect("torn", parses(this.box.read(name)), name);
    }
  }

  /** With the fault over, one ordinary session works, and all that was acknowledged is there. */
  async checkHealed(): Promise<void> {
    const { trial, box } = this;
    const failures = () => readFailures(machineOf(box.env)).map(({ at, what }) => `${at} ${what}`);
    const before = failures();
    const { request, saved } = await this.play();
    const { printed } = await this.start();
    const goal = /Goal\\n- \\"(.*?)\\"/.exec(printed)?.[1];
    trial.expect("unhealed", saved.exitCode === 0, `save: ${saved.stderr}`);
    trial.expect("unhealed", goal === request, `the briefing leads with ${goal}`);
    for (const failure of failures()) trial.expect("unhealed", before.includes(failure), failure);

    const title = [...this.notes.keys()].at(-1);
    const found = await this.cli(["search", title]);
    trial.expect("unhealed", found.stdout.includes(title), `search did not find "${title}": ${found.stderr}`);
    this.checkKept();
    // The catalogue clears its own folder, once it is sure that no other process is writing there.
    for (const name of this.files()) trial.expect("litter", !/\.tmp$/.test(name) || /catalogue/.test(name), name);
  }

  checkKept(box = this.box): void {
    // From the Markdown alone, and so that the catalogue under trial stays as it is.
    const reader = Object.assign(Object.create(box), { store: () => ({ ...box.store(), frozen: "only read" }) });
    const [notes, journal] = [notesOf(reader), journalOf(box)];
    for (const [title, words] of this.notes) {
      const isThere = notes.some((note) => note.title === title && note.body.includes(words));
      this.trial.expect("lost", isThere, `the note "${title}"`);
      if (!isThere) this.notes.delete(title);
    }
    const store = box.store();
    for (const [request, session] of this.requests) {
      const turns = readConversation(store, session).filter((turn) => requestIn(turn) === request);
      const isWhole = turns.length === 1 && turns[0].passages.filter(({ text }) => text.includes(ANSWER)).length === 1;
      this.trial.expect("lost", journal.includes(request), `the request "${request}"`);
      this.trial.expect("lost", isWhole, `the turn "${request}" is kept as ${JSON.stringify(turns)}`);
      if (!journal.includes(request) || !isWhole) this.requests.delete(request);
    }
  }
}

function parses(text: string): boolean {
  try {
    return JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}
