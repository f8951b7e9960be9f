// The operations that look after a memory. They stand apart from memory.ts so that the API need not load them.
export { archiveChange, type Archived } from "../upkeep/change/archive.ts";
export { startChange, stepChange, type ChangeState } from "../upkeep/change/start-and-step.ts";
export { exportMemory, type ExportOptions } from "../upkeep/export.ts";
export { quotesPrompts } from "../upkeep/export/areas.ts";
export { forget, forgetProject } from "../upkeep/forget.ts";
export { importMemory, type ImportOptions } from "../upkeep/import.ts";
export { initProject, type InitOptions, type InitReport } from "../upkeep/init.ts";
export { findingLine, lint, tallyOf, type LintOptions } from "../upkeep/lint.ts";
export { migrate, ORIGINS, type MigrateReport } from "../upkeep/migrate.ts";
export { migrateTranscripts, type TranscriptsReport } from "../upkeep/migrate/transcripts.ts";
export * from "./status.ts";
