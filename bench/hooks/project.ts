// A project that has been worked on for weeks. Cases share it, and its history goes on through them.
import { saveNotes } from "../../src/notes/write/save.ts";
import { DAY_MS } from "../../src/text/dates.ts";
import { initProject } from "../../src/upkeep/init.ts";
import { fire } from "../../test/support/installed.ts";
import type { Sandbox } from "../../test/support/sandbox.ts";
import { fillMemory, indexAll, KNOWN, textMaker, wordAt } from "./memory.ts";
import { Session } from "./session.ts";

const EARLIER = { sessions: 200, turnsInEach: 3, wordsInTopic: 30 };
/** That leaves time for the sessions of the cases, so that no day's journal has more than a day's work. */
const HISTORY = { days: 70, sessionsInDay: 8 };
const SAVED = { notes: 32, kinds: ["constraint", "pitfall", "decision", "feedback"] };

export class Project {
  readonly box: Sandbox;
  private open: Session[] = [];
  private clock = Date.now() - HISTORY.days * DAY_MS;

  /** `machine` has Carryover installed. Without notes, the project has no `init`. */
  constructor(machine: Sandbox, notes: number) {
    const box = (this.box = machine.at(`../project-${notes}`).makeRepository());
    box.writeAll({ [KNOWN.file]: "", "test/refunds.test.js": "" });
    if (notes > 0) addMemory(box, notes);
    box.commitAll();
    const text = textMaker(2);
    for (let number = 0; number < EARLIER.sessions; number++) {
      const session = this.newSession();
      for (let turn = 0; turn < EARLIER.turnsInEach; turn++) this.addTurn(session, text(EARLIER.wordsInTopic));
      // In this process, which is several times as quick.
      box.hook("session-end", { ...session.payload, hook_event_name: "SessionEnd" });
    }
    this.open = [];
    indexAll(box);
  }

  /** No hook has heard of it yet. */
  newSession(): Session {
    this.clock += DAY_MS / HISTORY.sessionsInDay;
    const session = new Session(this.box, this.clock < Date.now() ? this.clock : undefined);
    this.open.push(session);
    return session;
  }

  startSession(): Session {
    const session = this.newSession();
    this.fire("SessionStart", session, { source: "startup" });
    return session;
  }

  /** With the edit that the turn tells of. */
  addTurn(session: Session, topic?: string): Session {
    session.addTurn(topic);
    this.box.write(KNOWN.file, session.latest);
    return session;
  }

  /** A turn, and its Stop. */
  work(session: Session): void {
    this.fire("Stop", this.addTurn(session));
  }

  endSessions(except?: Session): void {
    for (const session of this.open) if (session !== except) this.fire("SessionEnd", session);
    this.open = except ? [except] : [];
  }

  fire(event: string, session: Session, fields = {}): void {
    fire(this.box, event, { ...session.payload, ...fields });
  }
}

function addMemory(box: Sandbox, notes: number): void {
  box.write("CLAUDE.md", "# Ledger\n\n- Never store money as floats.\n- Always run `npm test` before a commit.\n");
  initProject(box.store());
  fillMemory(box, notes);
  const titleOf = (number: number): string => [1, 2, 3, 4, 5, 6].map((step) => wordAt(number * step + 40)).join(" ");
  const kindOf = (number: number): string | undefined => SAVED.kinds[number % SAVED.kinds.length];
  saveNotes(
    box.store(),
    Array.from({ length: SAVED.notes }, (_, number) => ({ kind: kindOf(number), title: titleOf(number) })),
  );
}
