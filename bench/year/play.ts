// A project's year: sessions through the real hooks, called in process under a simulated clock.
import { hostNamed } from "../../src/hosts/hosts.ts";
import { promptHook } from "../../src/lifecycle/prompt.ts";
import { respond, type Hook } from "../../src/lifecycle/run-hook.ts";
import { sessionEndHook } from "../../src/lifecycle/session-end.ts";
import { sessionStartHook } from "../../src/lifecycle/session-start.ts";
import { stopHook } from "../../src/lifecycle/stop.ts";
import { handOff, save } from "../../src/memory/memory.ts";
import { addToSection } from "../../src/store/add-to-section.ts";
import { machineOf } from "../../src/store/machine.ts";
import { openStore } from "../../src/store/store.ts";
import { dayOf, DAY_MS } from "../../src/text/dates.ts";
import { archiveChange } from "../../src/upkeep/change/archive.ts";
import { startChange, stepChange } from "../../src/upkeep/change/start-and-step.ts";
import { initProject } from "../../src/upkeep/init.ts";
import { Sandbox } from "../../test/support/sandbox.ts";
import { Session } from "../../test/support/session.ts";

const AREAS = "refund invoice webhook ledger coupon payout export login search audit tax queue report".split(" ");
const PARTS = "cache retry schema timeout parser index token batch lock cursor mapper".split(" ");
const TRAITS = ["drops late events", "rounds half up", "needs a warm start", "ignores the locale", "runs twice"];
const KINDS = "decision pitfall pattern decision contract pitfall research rule project feedback".split(" ");
const SESSIONS_PER_CHANGE = 12;

export class Year {
  readonly box = new Sandbox();
  readonly saved: { id: string; title: string; kind: string }[] = [];
  readonly briefings: string[] = [];
  archived = 0;
  private readonly machine = machineOf(this.box.env, () => new Date(this.now));

  constructor(public now: number) {
    this.box.write("CLAUDE.md", "# Ledger\n\n- Never store money as floats.\n");
    initProject(this.store());
    this.box.commitAll();
  }

  store() {
    return openStore(this.box.dir, this.machine);
  }

  play(number: number, time: number) {
    this.now = time;
    const [area, part] = [AREAS[number % AREAS.length], PARTS[number % PARTS.length]];
    const [change, step] = [`change-${Math.floor(number / SESSIONS_PER_CHANGE)}`, number % SESSIONS_PER_CHANGE];
    if (step === 0) {
      this.box.git("switch", "-qc", change);
      const steps = ["Write the schema", "Wire the handler", "Cover it with tests"];
      startChange(this.store(), { name: change, description: `Rework the ${area} ${part}.`, steps });
    }

    const session = new Session(this.box);
    session.time = time;
    const prompt = `Make the ${area} ${part} handle case ${number}`;
    const start = JSON.parse(this.hook(session, sessionStartHook, "SessionStart", { source: "startup" }));
    this.briefings.push(start.hookSpecificOutput.additionalContext);
    this.hook(session, promptHook, "UserPromptSubmit", { prompt });
    session.prompt(prompt);
    if (number % 4 === 0) session.fails("npm test", `Error: ${area} ${part} lost case ${number}`);
    session.edit(`src/${area}/${part}.ts`).passes("npm test");
    session.say(`The ${area} ${part} now handles it.\n\nNext steps:\n- Document case ${number}`);
    this.now += 60_000;
    this.hook(session, stopHook, "Stop");

    if (number % 2 === 0) this.saveNote(number / 2, area, part);
    if (number % 9 === 0) handOff(this.store(), { next: [`Ask the ${area} team about case ${number}`] });
    this.editByHand(number, area, part);
    if (step % 3 === 2 && step < 9) stepChange(this.store());
    // One session in twenty is killed, and the next start recovers it.
    if (number % 20 !== 7) this.hook(session, sessionEndHook, "SessionEnd");
    if (step !== 9) return;
    archiveChange(this.store(), { outcome: `The ${area} ${part} is reworked and released to everyone.` });
    this.archived++;
    this.merge(change);
  }

  /** On a branch the lists are left alone, and so are their caps. The next write on main applies them. */
  finish() {
    this.merge("last change");
    this.saveNote(this.saved.length, "year", "end");
  }

  private merge(change: string) {
    this.box.commitAll(change);
    this.box.git("switch", "-qC", "main");
  }

  private hook(session: Session, hook: Hook, event: string, fields = {}) {
    return respond(hook, hostNamed("claude-code"), this.machine, {
      cwd: this.box.dir,
      ...session.payload(event, fields),
    });
  }

  private saveNote(number: number, area: string, part: string) {
    const kind = KINDS[number % KINDS.length];
    const title = `The ${area} ${part} ${TRAITS[number % TRAITS.length]} in region r${number}`;
    const replaced = number % 7 === 0 ? this.saved.findLast((note) => note.kind === kind) : undefined;
    const { id } = save(this.store(), {
      kind,
      title,
      body: `Seen while changing the ${area} code.`,
      files: [`src/${area}/${part}.ts`],
      supersedes: replaced && [replaced.id],
      expires: number % 23 === 0 ? dayOf(this.now + 20 * DAY_MS) : undefined,
    });
    this.saved.push({ id, title, kind });
  }

  /** What an agent without hooks would add. */
  private editByHand(number: number, area: string, part: string) {
    const add = (file: string, heading: string, line: string) =>
      this.box.edit(file, (text) => addToSection(text, { heading, first: true }, [`- ${line}`]));
    const title = `The ${area} ${part} was patched by hand in release h${number}`;
    if (number % 10 === 3) add("wiki/hot.md", "Recent Decisions", `${title} (${dayOf(this.now)})`);
    if (number % 10 === 5) add("wiki/index.md", "Research", `Release h${number} is in the tracker`);
    if (number % SESSIONS_PER_CHANGE === 4) add("memory/session-bridge.md", "New Pitfalls", `${title}, once`);
    if (number % 10 === 3 || number % SESSIONS_PER_CHANGE === 4) this.saved.push({ id: "", title, kind: "hand" });
  }
}
