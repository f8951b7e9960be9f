// Records of 0.1.0 say some things only in the words that were rendered for a reader.
import { code } from "../../text/strings.ts";
import type { SessionRecord } from "./record.ts";

/** Claude Code's own prompt after "Yes, clear context", up to the end of the plan's title. */
const PLAN_AS_PROMPT = /^Implement the following plan: # (.+?) ## /;

/** Adds the fields that those words stand for. The words stay, since keys and stamps are hashes of them. */
export function upgradeRecord(record: SessionRecord): SessionRecord {
  for (const request of record.requests) {
    if (request.refersTo || !request.about) continue;
    if (request.about.startsWith("taking up")) request.refersTo = "handoff";
    else request.refersTo = request.about.startsWith("answering") ? "question" : "command";
  }
  const { turn, requests } = record;
  const [, title] = PLAN_AS_PROMPT.exec(requests[0]?.text ?? "") ?? [];
  if (title) Object.assign(requests[0] ?? {}, { text: title, refersTo: "plan" });
  if (turn?.action && !turn.actionKind) {
    if (turn.action === "the plan") turn.actionKind = "plan";
    else turn.actionKind = /^a \S+ call$/.test(turn.action) ? "tool" : "other";
    if (turn.action.endsWith(code(turn.edited ?? ""))) turn.target = turn.edited ?? "";
  }
  return record;
}
