// A line of a handoff, and the sections that it can stand in.
export const SECTIONS = {
  goal: "Goal",
  corrections: "Corrections",
  choices: "Choices",
  plan: "Plan",
  done: "Done",
  waiting: "Waiting",
  error: "Open Error",
  pitfalls: "New Pitfalls",
  discoveries: "New Discoveries",
} as const;

export type SectionName = keyof typeof SECTIONS;

export interface Item {
  section: SectionName;
  text: string;
  /** Of a waiting item: its text without the id. */
  words?: string;
  /** Of a waiting item that was begun: a todo in progress, or a turn that was stopped or ended for no known reason. */
  progress?: "active" | "stopped" | "cutOff";
  /** What stays closed once the item is closed or deleted. */
  keys: string[];
  /** Among the items of its section, the first to give way when room is short. */
  minor?: boolean;
  /** It is the agent's own account, which the whole conversation has at length. */
  isAccount?: boolean;
  /** Of a waiting item: what is to be done, with no remark of ours. */
  task?: string;
  /** It is a question, or a suggestion that its own session had moved past. */
  fadesSoon?: boolean;
}
