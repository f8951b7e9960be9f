// What the user forbade or required in a session. A compaction's summary often drops it, so the record keeps it.
import { toolsChosenIn } from "../../notes/shell/mentions.ts";
import { rivalsOf } from "../../notes/shell/programs.ts";
import { overlapOf } from "../../text/similarity.ts";
import { clip } from "../../text/strings.ts";
import type { Concept } from "../../wording/languages.ts";
import { says } from "../../wording/phrases.ts";
import { append, type SessionRecord } from "../record/record.ts";
import { rulesIn, type Rule } from "./rules.ts";
import { subjectOf } from "./sayings.ts";
import { clausesOf, isPassing, statementsIn, type Statement } from "./statements.ts";

type Demand = NonNullable<SessionRecord["demands"]>[number];

const MOST = { rules: 10, demands: 30 };
const REQUIRING: Concept[] = ["demanding", "convention", "wayOfWorking", "aboutUser"];
const LENGTH = 300;
/** A sentence of which a demand has this share of the words is about it. */
const SAME_MATTER = 0.5;

/** Takes in what the user said at a time: their outright rules, their demands, and what may lift an earlier demand. */
export function hearUser(record: SessionRecord, words: string, at: number): void {
  const statements = statementsIn(words);
  const rules = rulesIn(statements);
  const earlier = record.demands?.filter(({ isSequel }) => !isSequel) ?? [];
  for (const statement of statements.filter(({ isQuestion }) => !isQuestion)) {
    const said = { at, text: clip(statement.text, LENGTH) };
    const clauses = clausesOf(statement);
    const has = (concept: Concept): boolean => clauses.some((clause) => says(clause, concept));
    const rule = ruleOf(statement, rules);
    for (const { rule: title, text: quote } of earlier)
      if (title && takesBack(statement, title, rule)) addRule(record, { title, quote, isDoubted: true });
    if (rule) addRule(record, rule);

    if (rule || has("forbidding")) add(record, { ...said, isFirm: true, rule: rule?.title });
    else if (earlier.some((demand) => mayLift(said, demand))) add(record, { ...said, isFirm: true, isSequel: true });
    else if (REQUIRING.some(has)) add(record, said);
  }
}

/** The same doubt for the rules of earlier sessions. `served` costs a look at the notes, so it is asked only on a sign. */
export function doubtEarlierRules(record: SessionRecord, words: string, served: () => Rule[]): void {
  const statements = statementsIn(words).filter(({ isQuestion }) => !isQuestion);
  const rules = rulesIn(statements);
  if (rules.length === 0 && !statements.some(({ own }) => givesLeave(own))) return;
  for (const earlier of served()) {
    const isHeard = record.instructions.some(({ title }) => title === earlier.title);
    if (!isHeard && statements.some((statement) => takesBack(statement, earlier.title, ruleOf(statement, rules))))
      addRule(record, { ...earlier, isDoubted: true });
  }
}

function ruleOf({ text }: Statement, rules: Rule[]): Rule | undefined {
  return rules.find(({ quote }) => quote === text);
}

function addRule(record: SessionRecord, rule: SessionRecord["instructions"][number]): void {
  record.instructions = record.instructions.filter(({ title }) => title !== rule.title);
  append(record.instructions, rule, MOST.rules);
}

/** Past the limit, the oldest that is not firm goes. */
function add(record: SessionRecord, demand: Demand): void {
  const demands = [...(record.demands ?? []).filter(({ text }) => text !== demand.text), demand];
  const weakest = demands.findIndex(({ isFirm }) => !isFirm);
  if (demands.length > MOST.demands) demands.splice(Math.max(0, weakest), 1);
  record.demands = demands;
}

/** Wording cannot tell whether "ok, push it" ends "don't push yet". Both are kept, for the agent to judge. */
function mayLift({ text }: Demand, demand: Demand): boolean {
  const { shared, share } = overlapOf(subjectOf(text), subjectOf(demand.text));
  return share >= SAME_MATTER || (shared.length > 0 && givesLeave(text));
}

function givesLeave(text: string): boolean {
  return says(text, "permitting") || says(text, "retracting");
}

/** By giving leave for what the rule is about, or by a `later` rule that asks for a rival of its tool. */
function takesBack(statement: Statement, title: string, later?: Rule): boolean {
  if (later)
    return toolsChosenIn(later.title)
      .flatMap(rivalsOf)
      .some((rival) => toolsChosenIn(title).includes(rival));
  if (!givesLeave(statement.own) || isPassing(statement)) return false;
  const { share } = overlapOf(subjectOf(title), subjectOf(statement.text));
  return says(statement.own, "retracting") ? share >= SAME_MATTER : share > SAME_MATTER;
}
