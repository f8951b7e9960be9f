// Copilot keeps its todos in a table, which the model changes with SQL. This follows the statements that models write;
// one that it cannot follow changes nothing.
import type { Event, TodoStatus } from "../../handoff/record/event.ts";
import { TODO_STATUSES } from "../dialect.ts";

/** By id, the status of each row as the table has it. */
export type TodoTable = Record<string, string>;

type Row = Record<string, string | undefined>;
/** Texts keep their quotes, and all else is in lower case. */
type Tokens = string[];

const COMMENT = /--.*|\/\*[^]*?\*\//;
const TEXT = /'(?:[^']|'')*'|"[^"]*"/;
const TOKEN = new RegExp(`${COMMENT.source}|(${TEXT.source})|(\\w+|!=|<>|\\S)`, "g");
const COLUMNS = ["id", "title", "description", "status"];
const STATUSES = new Map<string, TodoStatus>([
  ...Object.entries(TODO_STATUSES),
  ["done", "done"],
  ["skipped", "dropped"],
]);
const MOST_ROWS = 200;

/** The events of a query that has succeeded. `table` is brought up to date. */
export function sqlTodoEvents(query: string, table: TodoTable): Event[] {
  const tokens = [...query.matchAll(TOKEN)].flatMap(([, text, word]) => text ?? word?.toLowerCase() ?? []);
  return split(tokens, ";").flatMap((statement) =>
    rowsChangedBy(statement, table).map(({ id = "", title, status = table[id] ?? "pending" }): Event => {
      if (status === "deleted") delete table[id];
      else table[id] = status;
      for (const oldest of Object.keys(table).slice(0, -MOST_ROWS)) delete table[oldest];
      return { type: "todo", key: id, text: title, status: STATUSES.get(status) ?? "open" };
    }),
  );
}

function rowsChangedBy(statement: Tokens, table: TodoTable): Row[] {
  const [verb] = statement;
  const nameAt = statement.findIndex((token) => token === "into" || token === "from" || token === "set");
  const name = statement[verb === "update" ? nameAt - 1 : nameAt + 1];
  if (name !== "todos" && name !== '"todos"') return [];
  if (verb === "insert" || verb === "replace") {
    const keepsOld = statement.includes("ignore") || statement.includes("nothing");
    return insertedRows(statement.slice(nameAt + 2)).filter(({ id }) => id && !(keepsOld && id in table));
  }
  const [change = [], condition] = split(statement.slice(nameAt + 1), "where");
  const rows = Object.entries(table).map(([id, status]) => ({ id, status }));
  const chosen = rows.filter((row) => !condition || holds(condition, row));
  if (verb === "update") return chosen.map((row) => ({ ...assigned(change, row), id: row.id }));
  // A finished row that is cleared away was still done.
  const unfinished = chosen.filter(({ status }) => STATUSES.get(status) !== "done");
  return verb === "delete" ? unfinished.map(({ id }) => ({ id, status: "deleted" })) : [];
}

function insertedRows(tokens: Tokens): Row[] {
  const [named = [], values = []] = split(tokens, "values");
  const columns = named.length > 0 ? itemsIn(named).map(([name = ""]) => unquoted(name)) : COLUMNS;
  return split(split(values, "on")[0] ?? [], ",").map((tuple) => ({
    status: "pending",
    ...Object.fromEntries(itemsIn(tuple).map((value, index) => [String(columns[index]), valueOf(value, {})])),
  }));
}

function assigned(assignments: Tokens, row: Row): Row {
  return Object.fromEntries(split(assignments, ",").map(([column = "", , ...value]) => [column, valueOf(value, row)]));
}

function valueOf(tokens: Tokens, row: Row): string | undefined {
  const [first = ""] = tokens;
  if (first !== "case") return tokens.length === 1 && /^['"\d]/.test(first) ? unquoted(first) : undefined;
  const [choices = [], otherwise = []] = split(tokens.slice(1, -1), "else");
  const [subject = [], ...branches] = split(choices, "when");
  const [, result = otherwise] =
    branches
      .map((branch) => split(branch, "then"))
      .find(([test = []]) => holds(subject.length > 0 ? [...subject, "=", ...test] : test, row)) ?? [];
  return valueOf(result, row);
}

function holds(condition: Tokens, row: Row): boolean {
  return split(condition, "or").some((either) => split(either, "and").every((test) => passes(test, row)));
}

function passes(test: Tokens, row: Row): boolean {
  const [column = "", ...rest] = test;
  if (column === "(") return holds(test.slice(1, -1), row);
  const isNegated = rest[0] === "not";
  const [operator, ...operand] = rest.slice(Number(isNegated));
  const values = (operator === "in" ? itemsIn(operand) : [operand]).map((item) => valueOf(item, row));
  const own = row[column];
  if (typeof own !== "string" || values.includes(undefined)) return false;
  if (operator === "like") return isLike(own, values[0] ?? "") !== isNegated;
  if (operator === "=" || operator === "in") return values.includes(own) !== isNegated;
  return (operator === "!=" || operator === "<>") && !values.includes(own);
}

/** Models use `%` at a pattern's ends. */
function isLike(text: string, pattern: string): boolean {
  const [start, end] = [pattern.startsWith("%") ? "" : "\n", pattern.endsWith("%") ? "" : "\n"];
  return `\n${text}\n`.includes(start + pattern.replace(/^%|%$/g, "") + end);
}

/** Of a list in brackets. */
function itemsIn(list: Tokens): Tokens[] {
  return split(list.slice(1, -1), ",");
}

/** At the separators outside brackets. */
function split(tokens: Tokens, separator: string): Tokens[] {
  const parts: Tokens[] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += Number(token === "(") - Number(token === ")");
    if (depth === 0 && token === separator) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

function unquoted(token: string): string {
  return /^['"]/.test(token) ? token.slice(1, -1).replaceAll("''", "'") : token;
}
