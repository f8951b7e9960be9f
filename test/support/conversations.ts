import { filesOfSession, readConversation } from "../../src/conversations/files.ts";
import { claudeSlug } from "../../src/notes/layouts/claude-code-folders.ts";
import { DAY_MS } from "../../src/text/dates.ts";
import type { Sandbox } from "./sandbox.ts";
import { Session } from "./session.ts";

export const ORJSON = {
  request: "Loading is slow. Try a faster JSON library in the transcript parser",
  answer:
    "I tried it and measured it.\n\n## Decision\nWe stay with the standard library. orjson rejects lone surrogates, which real transcripts hold, so I reverted it.",
};

/** A session of some days ago, whose transcript lies where Claude Code keeps it. No hook has seen it. */
export function pastSession(box: Sandbox, daysAgo = 2) {
  const session = new Session(box);
  session.transcript = box.path(`~/.claude/projects/${claudeSlug(box.dir)}/${session.sessionId}.jsonl`);
  session.time = Date.now() - daysAgo * DAY_MS;
  return session;
}

export function triedOrjson(box: Sandbox) {
  return new Session(box).prompt(ORJSON.request).edit("parser.py").say(ORJSON.answer).stop().end();
}

/** Each turn as "Speaker: words" lines. */
export function wordsOf({ box, id }: Session): string[][] {
  const turns = readConversation(box.store(), id);
  return turns.map(({ passages }) => passages.map(({ speaker, text }) => `${speaker}: ${text}`));
}

export function fileOf({ box, id }: Session): string {
  return filesOfSession(box.store(), id)[0];
}

export function withSettings(box: Sandbox, settings: object) {
  return box.writeAll({ "~/.carryover/config.json": JSON.stringify(settings) });
}

export function recalledFor(session: Session, prompt: string) {
  return session.told("prompt", "UserPromptSubmit", { prompt }).context;
}
