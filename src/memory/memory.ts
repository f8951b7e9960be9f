// The way in for the CLI, the MCP tools and the API. Each operation takes a store and returns plain data.
export { load } from "../briefing/load/load.ts";
export { SCOPES, type Scope } from "../notes/note.ts";
export { KINDS } from "../notes/write/kinds.ts";
export { reviewNote, type Edits } from "../notes/write/review.ts";
export type { Saved } from "../notes/write/save.ts";
export { DEFAULT_LIMIT, type Searched, type SearchResult } from "../recall/search.ts";
export { isExcluded, openStore, shownPath, type Store } from "../store/store.ts";
export * from "./context.ts";
export * from "./handoff.ts";
export * from "./list.ts";
export { save, type SaveRequest } from "./save.ts";
export * from "./search.ts";
export * from "./show.ts";
