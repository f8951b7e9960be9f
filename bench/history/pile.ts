// Thousands of sessions, made of a few real ones.
import { randomUUID } from "node:crypto";
import { claudeSlug } from "../../src/notes/layouts/claude-code-folders.ts";
import { DAY_MS } from "../../src/text/dates.ts";
import type { Sandbox } from "../../test/support/sandbox.ts";
import { PROJECT_ROOT, type Session } from "./sessions.ts";

/** Each pass over the real sessions spells the longest words in its own way, so that the vocabulary grows too. */
const LONG_WORD = /(?<=[ `])[A-Za-z]{11,}(?=[ `.,(])/g;

/** A real session's lines, as a new one that ends at a time. */
export function transcriptOf(box: Sandbox, { lines }: Session, end: number, pass: number): string {
  const shift = end - (lines.at(-1)?.at ?? 0);
  const ending = pass > 0 ? pass.toString(36).replace(/\d/g, (digit) => `q${"abcdefghij"[Number(digit)]}`) : "";
  const moved = lines.map(({ text, at, said }) => {
    const timed = text.replace(/(?<="timestamp": ?")[^"]+/g, new Date(at + shift).toISOString());
    // A first answer that is another session's word for word would count as a fork's copy.
    const own = said ? timed.replace(/(?<="text": ?")/, `${ending} `) : timed;
    return own.replace(LONG_WORD, `$&${ending}`).replaceAll(PROJECT_ROOT, box.dir);
  });
  return moved.join("\n");
}

export function pathOf(box: Sandbox, id: string): string {
  return box.path(`~/.claude/projects/${claudeSlug(box.dir)}/${id}.jsonl`);
}

/** Takes in so many sessions, the latest of them yesterday's. */
export function pileUp(box: Sandbox, real: Session[], sessions: number, inAYear = sessions): void {
  for (let age = 0; age < sessions; age++) {
    const end = Date.now() - DAY_MS - (age * 365 * DAY_MS) / inAYear;
    box.write(
      pathOf(box, randomUUID()),
      transcriptOf(box, real[age % real.length], end, Math.floor(age / real.length)),
    );
  }
  box.cli(["migrate", "--transcripts"], { reject: true, timeout: undefined });
}
