import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { recordId } from "../../src/handoff/record/record.ts";
import { fromTemplate } from "../../src/store/app.ts";
import type { Sandbox } from "../../test/support/sandbox.ts";

const TURN_MS = 1000;

/** A Claude Code session whose every turn is the demo's: a request, a plan, two edits, a failing test and an answer. */
export class Session {
  readonly id = randomUUID();
  readonly recordId = recordId("claude-code", this.id);
  readonly transcript: string;
  /** Words that only the latest request has. */
  latest = "";
  bytes = 0;
  private turns = 0;

  /** Without `startedAt`, each turn happens as it is added. */
  constructor(
    private readonly box: Sandbox,
    private readonly startedAt?: number,
  ) {
    this.transcript = join(box.base, `${this.id}.jsonl`);
  }

  get payload(): object {
    return { session_id: this.id, transcript_path: this.transcript };
  }

  /** `topic` is added to the request. */
  addTurn(topic = ""): this {
    const mark = `${this.id.slice(0, 4)}x${++this.turns}`;
    this.latest = `case ${mark}.`;
    const turn = fromTemplate("demo/claude-code.jsonl", {
      project: this.box.dir,
      session: this.id,
      time: new Date(this.startedAt ? this.startedAt + this.turns * TURN_MS : Date.now()).toISOString(),
    })
      .replace("Fix it,", `See ${this.latest} Fix it,`)
      .replace("partial refunds too.", `$&${topic && ` ${topic}.`}`)
      .replace(/"(?:id|uuid|parentUuid|tool_use_id)":"/g, `$&${mark}`);
    appendFileSync(this.transcript, turn);
    this.bytes += Buffer.byteLength(turn);
    return this;
  }
}
