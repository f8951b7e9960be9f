// What a reader of a transcript remembers of where the session has been. Projects are named as in projects-at.ts.
import * as v from "valibot";

const PROJECTS = v.array(v.string());

const OPEN_TURN = v.object({
  /** When its first prompt was sent. */
  since: v.optional(v.number()),
  changed: PROJECTS,
  checked: PROJECTS,
  /** The one project outside the base in which all of it took place; empty once there is no such project. */
  stayedIn: v.optional(v.string()),
  /** For a prompt such as "go on", where the turn before it belongs. */
  inherited: v.optional(PROJECTS),
  isExcluded: v.optional(v.boolean()),
  /** Some of it has been passed on already. */
  wasTaken: v.optional(v.boolean()),
});

export const TRAIL = v.object({
  /** The project in which the session was started. */
  base: v.optional(v.string()),
  cwd: v.optional(v.string()),
  /** The session is in an excluded folder, of which not even the name is kept. */
  isInExcluded: v.optional(v.boolean()),
  turn: v.optional(OPEN_TURN),
  /** The projects that have some of its turns, each with the time of the latest event. A base does not list itself. */
  filedIn: v.optional(v.record(v.string(), v.number())),
  /** There once a turn has been withheld: the keys of the todos that such turns have listed. */
  withheld: v.optional(v.array(v.string())),
});

export type Trail = v.InferOutput<typeof TRAIL>;
export type OpenTurn = v.InferOutput<typeof OPEN_TURN>;
