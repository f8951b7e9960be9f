// What the user forbade or required in a session. A compaction's summary often drops it, so the record keeps it.
import { overlapOf } from "../../text/similarity.ts";
import { clip } from "../../text/strings.ts";
import type { Concept } from "../../wording/languages.ts";
import { says } from "../../wording/phrases.ts";
import { append, type SessionRecord } from "../record/record.ts";
import { rulesIn } from "./rules.ts";
import { subjectOf } from "./sayings.ts";
import { clausesOf, statementsIn } from "./statements.ts";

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
  for (const rule of rules) append(record.instructions, rule, MOST.rules);
  for (const statement of statements.filter(({ isQuestion }) => !isQuestion)) {
    const said = { at, text: clip(statement.text, LENGTH) };
    const clauses = clausesOf(statement);
    const has = (concept: Concept): boolean => clauses.some((clause) => says(clause, concept));
    if (has("forbidding") || rules.some(({ quote }) => quote === statement.text))
      add(record, { ...said, isFirm: true });
    else if (record.demands?.some((demand) => mayLift(said, demand)))
      add(record, { ...said, isFirm: true, isSequel: true });
    else if (REQUIRING.some(has)) add(record, said);
  }
}

/** Past the limit, the oldest that is not firm goes. */
function add(record: SessionRecord, demand: Demand): void {
  const demands = [...(record.demands ?? []).filter(({ text }) => text !== demand.text), demand];
  const weakest = demands.findIndex(({ isFirm }) => !isFirm);
  if (demands.length > MOST.demands) demands.splice(Math.max(0, weakest), 1);
  record.demands = demands;
}

/** Wording cannot tell whether "ok, push it" ends "don't push yet". Both are kept, for the agent to judge. */
function mayLift({ text, at }: Demand, demand: Demand): boolean {
  if (demand.isSequel || demand.at >= at) return false;
  const { shared, share } = overlapOf(subjectOf(text), subjectOf(demand.text));
  return share >= SAME_MATTER || (shared.length > 0 && says(text, "permitting"));
}
