import type { Note } from "../../notes/note.ts";
import type { MemorySnapshot } from "./snapshot.ts";

export type Severity = "error" | "warning" | "info";

export interface Problem {
  /** Absolute. */
  path: string;
  line?: number;
  message: string;
  /** Where it differs from its rule's. */
  severity?: Severity;
  /** It runs after other fixes, so it reads its file again. Problems that share one have it run once. */
  fix?: () => unknown;
}

export interface LintRule {
  name: string;
  severity: Severity;
  check: (memory: MemorySnapshot) => Problem[];
  /** Its fixes cannot wait, or write a file of their own. Other rules leave the shared lists alone on a branch. */
  fixesOnAnyBranch?: boolean;
}

export function problemAt(note: Note, message: string): Problem {
  return { path: note.path, line: note.lines[0], message };
}
