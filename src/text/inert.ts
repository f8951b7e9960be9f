// The last step of all that is printed, injected or served. Notes, file names and turns come from anywhere, and nothing
// in them may act on the terminal, hide from the reader, or pass for the host's own words.
import { plainText, unicodeEscape, UNSEEN } from "./strings.ts";

/** The tags in which hosts and models tell roles, tools and reminders apart. Others, such as `<div>`, are just text. */
const HOST_TAGS = `system system[-_](?:prompt|message|warning) instructions assistant human developer
  \\w+[-_](?:reminder|notification|instructions) (?:hook|session|environment|untrusted|loaded)_context [a-z-]{1,40}-hook
  hook_prompt teammate-message persisted-output command-(?:name|message|args) local-command-\\w+ user-memory-input
  bash-(?:input|stdout|stderr) ide_\\w+ pasted_content antml:\\w+ function_(?:calls|results) invoke thinking task_result
  tool_(?:call|use|result|response|use_error) user_(?:query|shell_command|action) send_user_\\w+ turn_aborted
  collaboration_mode multi_agent_\\w+ state_snapshot available[-_](?:skills|subagents|deferred-tools) activated_skill
  (?:start|end)_of_turn`;
const NAMES = HOST_TAGS.split(/\s+/).join("|");
/** Such as `<|im_start|>`. */
const SPECIAL_TOKEN = /[|｜][\w▁]{1,30}[|｜]/.source;
const OPENING = `(?:(?: {0,3}/ {0,3})?(?:${NAMES}|permissions instructions)(?![\\w.:-])|${SPECIAL_TOKEN})`;
const HOST_TAG = new RegExp(`<(${OPENING})(?:[^<>\\n]{0,300}>)?`, "gi");
/** Such as `<Assistant />`. */
const COMPONENT = /^\/?[A-Z][a-z]+$/;

/** A host's tag gets square brackets, so no text outgrows the budget that it was fitted to. */
export function inert(text: string): string {
  const plain = plainText(text);
  if (!plain.includes("<")) return plain;
  return plain.replace(HOST_TAG, (tag: string, name: string) =>
    COMPONENT.test(name) ? tag : tag.replace("<", "[").replace(/>$/, "]"),
  );
}

/** JSON that parses to the same data, with all that `inert` would change written as escapes. */
export function inertJson(data: unknown, indent?: number): string {
  const escaped = (text: string): string => text.replace(/[^]/g, unicodeEscape);
  return JSON.stringify(data, null, indent)
    .replace(UNSEEN, escaped)
    .replace(/[\u2028\u2029]/g, escaped)
    .replace(HOST_TAG, (tag) => escaped("<") + tag.slice(1));
}
