// The way in for the page's server.
export { conversationOf } from "./conversation.ts";
export * from "./corrections.ts";
export { healthOf } from "./health.ts";
export { historyOf } from "./history.ts";
export { matchesIn } from "./matches.ts";
export { noteDetailOf } from "./note-detail.ts";
export { noteListOf } from "./note-list.ts";
export { nowOf } from "./now.ts";
export { listProjects, openProject, storesToBrowse, type Start } from "./projects.ts";
export { reviewOf } from "./review.ts";
export { changeStamp } from "./stamp.ts";
