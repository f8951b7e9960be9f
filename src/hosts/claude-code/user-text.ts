// Claude Code writes much besides prompts in the user's name.
import type { Event, Memo } from "../../handoff/record/event.ts";
import { acceptedPlan } from "../dialect.ts";

const NOTICE_TAGS = ["task-notification", "bash-notification", "teammate-message"];
const HARNESS_TAGS = ["ide_\\w+", "local-command-\\w+", "system-reminder", "user-prompt-submit-hook", ...NOTICE_TAGS];
const NOTICE = new RegExp(`^(?:<(?:${NOTICE_TAGS.join("|")})\\b|Stop hook feedback:)`);
const HARNESS_BLOCK = new RegExp(`<(${HARNESS_TAGS.join("|")})\\b[^>]{0,300}>[^]*?(?:</\\1>|$)`, "g");
const NO_PROMPT =
  /^(?:Caveat: The messages below|Stop hook feedback:|Unknown (?:slash command|skill):|Warmup$|Tool loaded\.(?:\n|$))/;
const SUMMARY = /^This session is being continued from a previous conversation/;
const PASTE_TAG = /\s{0,20}<\/?pasted_content id="\w+">\n*(?: (?=\S))?/g;
/** How a session opens after "Yes, clear context" on a plan. The host's advice and the user's remark may follow. */
const PLAN_OPENING = "Implement the following plan:";
const PLAN_ADVICE = /\n+If you need specific details from before exiting plan mode[^]*/;
const PLAN_FEEDBACK = /\n+User feedback on this plan: ([^]+)/;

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
  if (/^<command-(?:name|message)>/.test(text)) return commandIn(text);
  return (planIn(text) ?? tag(text, "user-memory-input") ?? text)
    .replace(PASTE_TAG, "\n\n")
    .replace(/\\\n/g, "\n")
    .replace(/\[Image(?: #\d+|: source: [^\]]*)\]/g, "[image]")
    .trim();
}

function commandNameIn(text: string): string {
  return tag(text, "command-name")?.trim().replace(/^\//, "") ?? "";
}

function commandIn(text: string): string {
  const [name, args = ""] = [commandNameIn(text), tag(text, "command-args")?.trim()];
  if (HOUSEKEEPING.split(/\s+/).includes(name) || OUR_SKILL.test(name)) return "";
  // A command that the model answers has its message first, and one that the host runs by itself has its name first.
  const isAnswered = text.startsWith("<command-message>");
  return args || isAnswered ? `/${name} ${args.replace(PASTE_TAG, "\n\n")}`.trim() : "";
}

function planIn(text: string): string | undefined {
  if (!text.startsWith(PLAN_OPENING)) return undefined;
  return text.slice(PLAN_OPENING.length).replace(PLAN_ADVICE, "").replace(PLAN_FEEDBACK, "").trim() || undefined;
}

/** The events of a message that carries an accepted plan into a fresh context. None for any other. */
export function acceptedPlanEvents(text: string): Event[] {
  const plan = planIn(text);
  if (!plan) return [];
  const feedback = PLAN_FEEDBACK.exec(text)?.[1];
  return [
    ...acceptedPlan(plan),
    ...(feedback ? [{ type: "choice", question: "Carry out the plan?", answer: feedback } as const] : []),
  ];
}

export function userEvents(text: string, isSummary: boolean, memo: Memo): Event[] {
  if (isSummary || SUMMARY.test(text)) return [{ type: "summary", text: summaryIn(text) }];
  if (text.startsWith("[Request interrupted by user")) {
    const rest = promptIn(text.slice(text.indexOf("]") + 1));
    return [{ type: "interrupted" }, ...(rest ? [{ type: "prompt", text: rest } as const] : [])];
  }
  const prompt = promptIn(text);
  if (prompt) return [{ type: "prompt", text: prompt }];
  // What the agent says of the memory itself is no answer about the work.
  if (NOTICE.test(text) || OUR_SKILL.test(commandNameIn(text))) return [{ type: "notice" }];
  return text.startsWith("<bash-") ? shellEvents(text, memo) : [];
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
