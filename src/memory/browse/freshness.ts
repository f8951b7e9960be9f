// How hard to look for changes while someone waits at the page.
import type { Freshness } from "../../notes/catalogue/refresh.ts";

/** Sees every new file, and checks each note that is served. Only a file edited in place waits for the next poll. */
export const AT_A_GLANCE: Freshness = { files: 0, history: true, budgetMs: Infinity };
/** The whole of most memories. A larger one is checked in rotation. */
export const POLLED: Freshness = { ...AT_A_GLANCE, files: 1000 };
