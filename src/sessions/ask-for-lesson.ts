// Wording cannot tell a lasting correction from a passing one. The agent that is already running can, so it is asked.
import { wasSaidBefore } from "../conversations/said-before.ts";
import { rulesIn } from "../handoff/lessons/rules.ts";
import { holdsLesson } from "../handoff/lessons/signs.ts";
import { statementsIn } from "../handoff/lessons/statements.ts";
import type { WordIndex } from "../recall/word-index.ts";
import { estimateTokens } from "../text/tokens.ts";
import type { HookCall } from "./hook-call.ts";
import { recallOnce } from "./inject-once.ts";
import { timesInjectedInto } from "./injections.ts";

export const LESSON_LINE =
  'Carryover: if the user just told you something that also holds for future tasks (a rule, preference or project fact), save it: `carryover save preference "the point, clear by itself" --propose --source user`. If it is only about this task, ignore this.';

const BY = "lesson";
const MOST_IN_SESSION = 3;

/** `turns` is the index of that shelf. */
export function isLessonDue({ store, input, id }: HookCall, turns: WordIndex): boolean {
  if (!id || input.scripted || store.frozen || timesInjectedInto(store, id, BY) >= MOST_IN_SESSION) return false;
  const prompt = statementsIn(input.prompt ?? "");
  // An outright rule becomes a candidate without the agent.
  const rules = rulesIn(prompt);
  const others = prompt.filter(({ text }) => !rules.some(({ quote }) => quote === text));
  return holdsLesson(others, (statement) => turns.size > 0 && wasSaidBefore(turns, statement, prompt, id));
}

export function askForLesson(call: HookCall): string | undefined {
  return recallOnce(call, BY, () => ({ text: LESSON_LINE, tokens: estimateTokens(LESSON_LINE), marks: [] }))?.context;
}
