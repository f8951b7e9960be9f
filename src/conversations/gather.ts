// Events into turns.
import { applyEvent, describeAction } from "../handoff/record/apply-event.ts";
import type { Event } from "../handoff/record/event.ts";
import { locator } from "../handoff/record/read-transcript.ts";
import { newRecord, type RecordUpdate, type SessionRecord } from "../handoff/record/record.ts";
import { withoutForgotten, type Forgotten } from "../notes/forgotten.ts";
import type { Store } from "../store/store.ts";
import { shrunk } from "./shrink.ts";
import { emptyTurn, isRepeat, type Turn } from "./turn.ts";

export type Rewind = Extract<Event, { type: "rewind" }>;

/** A turn that `goesOn` is the rest of the one before it, which may be in the file already. */
export type Addition = { turn: Turn; goesOn: boolean } | { rewind: Rewind };

/** In characters. A turn that has run on for longer goes on as a new one, so that any turn fits in a file. */
const LONGEST_TURN = 200_000;

export const NO_REASON = "(no reason given)";

export class Gatherer {
  private readonly additions: Addition[] = [];
  private turn?: Turn;
  private length = 0;
  private speaker = "Agent";
  /** A record of the open turn alone tells its edits, commits and checks by the same rules as a handoff. */
  private update: RecordUpdate;

  constructor(
    private readonly store: Store,
    forgotten: Forgotten,
    /** It follows the events. */
    private readonly place: SessionRecord["place"],
    at: number,
  ) {
    const record = this.blankRecord(at);
    const clean = (text: string): string => withoutForgotten(forgotten, store.redact(text), this.update.at);
    this.update = { record, at, clean, locate: locator(store, record) };
  }

  take(event: Event): void {
    const { update } = this;
    if (event.type === "place") return applyEvent(event, update);
    update.at = event.at ?? update.at;
    if (event.type === "edit" || event.type === "command") {
      this.open();
      return applyEvent(event, this.update);
    }
    if (event.delegated) return;
    switch (event.type) {
      case "prompt":
        this.close();
        this.open(false);
        this.speaker = "Agent";
        return this.say(event.isPlan ? "User, accepting the plan" : "User", event.text);
      case "notice":
        this.speaker = "Agent, after a notice";
        return;
      case "say":
        return this.say(this.speaker, event.text);
      case "plan":
        return this.say("Plan", event.text);
      case "choice":
        this.say("Agent, asking", event.question);
        return this.say("User, answering", event.answer);
      case "declined":
        // Accepting a plan into a fresh context looks just like declining it without a word.
        if (event.action.plan && !event.reason) return;
        return this.say(`User, declining ${describeAction(event.action, update).action}`, event.reason ?? NO_REASON);
      case "rewind":
        this.close();
        this.additions.push({ rewind: { ...event, prompt: event.prompt && shrunk(update.clean(event.prompt)) } });
    }
  }

  finish(): Addition[] {
    this.close();
    return this.additions;
  }

  private say(speaker: string, words: string): void {
    // Cut first, a secret could lose what gives it away.
    const text = shrunk(this.update.clean(words));
    if (text === "") return;
    if (this.length > LONGEST_TURN) {
      this.close();
      this.open(false);
    }
    const { passages } = this.open();
    if (passages.some((said) => isRepeat(said, { speaker, text }))) return;
    passages.push({ speaker, text });
    this.length += text.length;
  }

  private open(goesOn = true): Turn {
    if (this.turn) return this.turn;
    this.turn = emptyTurn(this.update.at, this.place.branch);
    this.additions.push({ turn: this.turn, goesOn });
    return this.turn;
  }

  private close(): void {
    const { turn, update } = this;
    if (!turn) return;
    const { files, commits, passes, failures } = update.record;
    turn.files = files.map(({ path }) => path);
    turn.commits = commits.map(({ sha, subject }) => ({ sha, subject }));
    turn.passed = passes.map(({ command }) => command);
    turn.failed = failures.flatMap(({ command, checks }) => (checks.length > 0 ? [command] : []));
    [this.turn, this.length, update.record] = [undefined, 0, this.blankRecord(update.at)];
  }

  private blankRecord(at: number): SessionRecord {
    return { ...newRecord("", "", at), place: this.place };
  }
}
