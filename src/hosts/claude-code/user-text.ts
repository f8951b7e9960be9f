// Claude Code writes much besides prompts in the user's name.
import type { Event, Memo } from "../../handoff/record/event.ts";

const HARNESS_TAGS = [
  ...["ide_\\w+", "local-command-\\w+", "system-reminder", "user-prompt-submit-hook"],
  ...["task-notification", "bash-notification", "teammate-message"],
];
const HARNESS_BLOCK = new RegExp(`<(${HARNESS_TAGS.join("|")})\\b[^>]{0,300}>[^]*?(?:</\\1>|$)`, "g");
const NO_PROMPT = /^(?:Caveat: The messages below|Stop hook feedback:|Unknown (?:slash command|skill):|Warmup$)/;
const SUMMARY = /^This session is being continued from a previous conversation/;

/** What the agent is told to do by a command is in a skill; these tell it nothing about the work. */
const HOUSEKEEPING = `clear compact model config status doctor mcp cost usage help login logout exit quit resume context
  memory permissions hooks agents plugin plugins theme ide export add-dir rename rewind effort fast vim bug feedback`;
const OUR_SKILL = /^(?:carryover:)?memory-\w+$/;

function tag(text: string, name: string): string | undefined {
  const start = text.indexOf(`<${name}>`);
  if (start < 0) return undefined;
  const end = text.lastIndexOf(`</${name}>`);
  return text.slice(start + name.length + 2, end < start ? undefined : end);
}

export function summaryIn(text: string): string {
  return (tag(text, "summary") ?? text).replace(
    /\n(?:If you need specific details|Please continue|Continue the conversation)[^]*/,
    "",
  );
}

/** The person's own words in a message. Empty if it is the host's. */
export function promptIn(message: string): string {
  const text = message.replace(HARNESS_BLOCK, "").trim();
  if (NO_PROMPT.test(text) || SUMMARY.test(text) || /^<bash-/.test(text)) return "";
  if (!/^<command-(?:name|message)>/.test(text)) {
    return (tag(text, "user-memory-input") ?? text)
      .replace(/\\\n/g, "\n")
      .replace(/\[Image(?: #\d+|: source: [^\]]*)\]/g, "[image]");
  }
  const name = tag(text, "command-name")?.trim().replace(/^\//, "") ?? "";
  const args = tag(text, "command-args")?.trim();
  const isHousekeeping = HOUSEKEEPING.split(/\s+/).includes(name) || OUR_SKILL.test(name);
  return args && !isHousekeeping ? `/${name} ${args}` : "";
}

export function userEvents(text: string, isSummary: boolean, memo: Memo): Event[] {
  if (isSummary || SUMMARY.test(text)) return [{ type: "summary", text: summaryIn(text) }];
  if (text.startsWith("[Request interrupted by user")) {
    const rest = promptIn(text.slice(text.indexOf("]") + 1));
    return [{ type: "interrupted" }, ...(rest ? [{ type: "prompt", text: rest } as const] : [])];
  }
  if (text.startsWith("<bash-")) return shellEvents(text, memo);
  const prompt = promptIn(text);
  return prompt ? [{ type: "prompt", text: prompt }] : [];
}

/** A `!command` and its output are two messages. Neither has the exit status. */
function shellEvents(text: string, memo: Memo): Event[] {
  memo.shell = tag(text, "bash-input")?.trim() ?? memo.shell;
  const streams = [tag(text, "bash-stdout"), tag(text, "bash-stderr")].filter((stream) => stream !== undefined);
  const command = memo.shell;
  if (streams.length === 0 || typeof command !== "string") return [];
  delete memo.shell;
  return [{ type: "command", command, output: streams.join("\n"), byUser: true }];
}
