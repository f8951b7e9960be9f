// Secrets that were written by hand, or stored before a rule or one of the user's patterns knew them.
import { quietly } from "../../store/errors.ts";
import { readText } from "../../store/read-file.ts";
import { REDACTED, redactor, type Redact } from "../../store/redact.ts";
import { withoutPrivateText } from "../../store/secret-blocks.ts";
import { updateFile } from "../../store/store.ts";
import { historyFiles } from "../history-files.ts";
import { dropCatalogues, readJson, reviseHistory, stateFilesWithWords, withWordsRevised } from "../revise-history.ts";
import type { LintRule, Problem } from "./rule.ts";
import type { MemorySnapshot } from "./snapshot.ts";

export const SECRET_RULES: LintRule[] = [{ name: "secret", severity: "error", check: secrets }];

const SECRET = "This looks like a secret. Remove it, and revoke it if it was shared.";
const PRIVATE_TEXT = "This is marked as private. It is never served, but whoever has the file can read it.";

function secrets({ store, files }: MemorySnapshot): Problem[] {
  // Whoever wrote private text into a file wants it there.
  const redact = redactor(store.config.redact, { keepsPrivateText: true });
  const history = new Set(historyFiles(store).map(({ path }) => path));
  const fixHistory = (): void => {
    reviseHistory(store, redact);
    dropCatalogues(store);
  };
  const inNotes = files.flatMap(({ path, text, source, fixable }) => {
    const fixNote = (): void => {
      updateFile(store, path, (now) => now && redact(now));
      dropCatalogues(store);
    };
    const fix = history.has(path) ? fixHistory : (fixable && fixNote) || undefined;
    const severity = source.scope === "project" ? "error" : "warning";
    const found = changedLines(text, redact);
    const marked = found.length > 0 ? [] : changedLines(text, (all) => withoutPrivateText(all, REDACTED));
    return [
      ...found.map((line): Problem => ({ path, line, severity, message: SECRET, fix })),
      ...marked.map((line): Problem => ({ path, line, severity, message: PRIVATE_TEXT })),
    ];
  });

  const seen = new Set(files.map(({ path }) => path));
  const inHistory = (path: string, line?: number): Problem => {
    return { path, line, severity: "warning", message: SECRET, fix: fixHistory };
  };
  const inTexts = [...history].flatMap((path) => {
    const text = seen.has(path) ? "" : (quietly(() => readText(path, undefined, false)) ?? "");
    return changedLines(text, redact).map((line) => inHistory(path, line));
  });

  const inState = stateFilesWithWords(store).filter((path) => {
    const data = readJson(path) ?? null;
    return JSON.stringify(withWordsRevised(data, redact)) !== JSON.stringify(data);
  });
  return [...inNotes, ...inTexts, ...inState.map((path) => inHistory(path))];
}

/** From 1. */
function changedLines(text: string, redact: Redact): number[] {
  const clean = redact(text);
  if (clean === text) return [];
  const [lines, cleanLines] = [text.split("\n"), clean.split("\n")];
  const differing = lines.flatMap((line, index) => (line === cleanLines[index] ? [] : [index + 1]));
  // After a secret of several lines, the two texts no longer line up.
  return differing.slice(0, lines.length === cleanLines.length ? undefined : 1);
}
