import { latestFirst, sessionsByDay, type SessionSummary as Summary } from "../conversations/timeline.ts";
import type { Store } from "../store/store.ts";
import { groupBy } from "../text/collections.ts";
import { storesOfAll } from "./all-projects.ts";
import { periodOf, type Period } from "./days.ts";
import { fromTop } from "./from-top.ts";
import { finishTakingIn } from "./past-transcripts.ts";
import { validLimit } from "./search.ts";

export interface TimelineOptions extends Period {
  /** Absolute, or from the project's top. */
  file?: string;
  branch?: string;
  limit?: number;
  allProjects?: boolean;
}

/** `project` is the name of its project, if that is another one. */
export type SessionSummary = Summary & { project?: string };

export interface Timeline {
  /** The latest day first, and in each its latest session. */
  days: { day: string; sessions: SessionSummary[] }[];
  /** The limit has left sessions out. */
  more: boolean;
}

export const TIMELINE_LIMIT = 30;

export function timelineOf(store: Store, options: TimelineOptions = {}): Timeline {
  const limit = validLimit(options.limit, TIMELINE_LIMIT);
  const file = options.file && fromTop(store, options.file);
  const filters = { ...periodOf(store, options), file, branch: options.branch };
  finishTakingIn(store);
  const all = (options.allProjects ? storesOfAll(store) : [store]).flatMap((one) => {
    const project = one === store ? undefined : one.project.name;
    return sessionsByDay(one, filters, limit + 1).map((session) => ({ ...session, project }));
  });
  all.sort(latestFirst);
  const days = [...groupBy(all.slice(0, limit), ({ day }) => day)].map(([day, sessions]) => ({ day, sessions }));
  return { days, more: all.length > limit };
}
