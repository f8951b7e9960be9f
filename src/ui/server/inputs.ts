// What each route takes. A key that it does not know is refused, since its text would be lost without a word.
import * as v from "valibot";
import { SCOPES } from "../../memory/memory.ts";
import { UsageError } from "../../store/errors.ts";
import type { Input, RouteName } from "../routes.ts";

const MOST_RESULTS = 200;

const id = v.pipe(v.string(), v.nonEmpty("it is empty"), v.maxLength(500));
const scope = v.picklist(SCOPES);
const whole = v.pipe(v.number(), v.integer(), v.minValue(1));
const page = v.optional(whole);
const text = v.optional(v.string());
const texts = v.optional(v.array(v.string()));
const flag = v.optional(v.boolean());
/** A filter that is empty is none. */
const filter = v.optional(
  v.pipe(
    v.string(),
    v.transform((value) => value || undefined),
  ),
);
const day = v.optional(v.pipe(v.string(), v.isoDate("it is not a day like 2026-03-01")));

const fields = { title: v.string(), body: text, tags: texts, when: texts, files: texts };
const newNote = { ...fields, kind: v.string(), scope: v.optional(scope) };

function input<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries & { project: typeof text }, undefined> {
  return v.strictObject({ ...entries, project: text });
}

const INPUTS: { [Name in RouteName]: v.GenericSchema<unknown, Input<Name>> } = {
  projects: input({}),
  stamp: input({}),
  now: input({}),
  closeItem: input({ id: v.pipe(v.string(), v.regex(/^w[a-z\d]{3}$/, "it is not that of a waiting item")) }),
  timeline: input({ host: filter, branch: filter, file: filter, since: day, until: day, page }),
  conversation: input({ id, page }),
  keepPassage: input({ ...newNote, turn: id }),
  search: input({
    query: v.string(),
    allProjects: flag,
    history: flag,
    only: v.optional(v.picklist(["notes", "turns"])),
    limit: v.optional(v.pipe(whole, v.maxValue(MOST_RESULTS))),
  }),
  notes: input({
    scope: v.optional(scope),
    kind: filter,
    status: filter,
    standing: v.optional(v.picklist(["current", "background", "past", "history"])),
    tag: filter,
    page,
  }),
  note: input({ id }),
  createNote: input(newNote),
  editNote: input({ ...fields, id, title: text, version: id }),
  supersedeNote: input({ ...newNote, id, kind: text }),
  retireNote: input({ id, version: text }),
  moveNote: input({ id, scope }),
  previewForget: input({ id }),
  forget: input({ id }),
  review: input({}),
  acceptCandidate: input({ id, title: text, body: text, kind: text, scope: v.optional(scope) }),
  rejectCandidate: input({ id }),
  settleConflict: input({ keep: id, text: v.optional(whole) }),
  health: input({}),
  fixFindings: input({}),
};

export function isRoute(name: string): name is RouteName {
  return Object.hasOwn(INPUTS, name);
}

export function checkedInput<Name extends RouteName>(name: Name, body: string): Input<Name> {
  const checked = v.safeParse(v.pipe(v.string(), v.parseJson(), INPUTS[name]), body);
  if (checked.success) return checked.output;
  const [issue] = checked.issues;
  const key = v.getDotPath(issue);
  if (!key) throw new UsageError(`The input of ${name} is not a JSON object.`);
  if (issue.expected === "never") throw new UsageError(`${name} has no input "${key}".`);
  if (issue.input === undefined) throw new UsageError(`${name} needs "${key}".`);
  throw new UsageError(`"${key}" is wrong: ${issue.message}.`);
}
