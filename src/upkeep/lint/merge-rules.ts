// What merges and branches have left to settle.
import { listedPath } from "../../notes/read/unfiled.ts";
import { dropCopies } from "../../notes/write/amend.ts";
import { keepsOffLists } from "../../notes/write/branch.ts";
import { fold } from "../../notes/write/fold.ts";
import { shownPath } from "../../store/store.ts";
import { count } from "../../text/strings.ts";
import { problemAt, type LintRule, type Problem } from "./rule.ts";
import type { MemorySnapshot } from "./snapshot.ts";

export const MERGE_RULES: LintRule[] = [
  { name: "two-texts", severity: "error", check: twoTexts },
  { name: "forgotten-note", severity: "warning", check: forgottenNotes },
  { name: "unfiled", severity: "info", check: unfiled },
];

function twoTexts({ store, catalogue }: MemorySnapshot): Problem[] {
  return [...new Set(catalogue.settled.texts.values())].flatMap(([first, ...others]) => {
    if (!first) return [];
    const places = others.map(({ path, lines }) => `${shownPath(store, path)}:${lines[0]}`).join(", ");
    const cure = `\`carryover show ${first.id}\` numbers them, and \`carryover edit ${first.id} --keep NUMBER\` settles it.`;
    return problemAt(first, `${first.id} has another text at ${places}. ${cure}`);
  });
}

function forgottenNotes({ store, backlog, files }: MemorySnapshot): Problem[] {
  const cure = keepsOffLists(store) ? " It goes at the next write on the default branch, or with `lint --fold`." : "";
  return backlog.forgotten.map((note) => {
    const isFixable = files.find(({ path }) => path === note.path)?.fixable;
    const problem = problemAt(
      note,
      `It was forgotten or moved away, and is not served, but its text is still here.${cure}`,
    );
    return { ...problem, fix: isFixable ? () => dropCopies(store, note) : undefined };
  });
}

/** Off the default branch that is as it should be. */
function unfiled({ store, backlog: { entries, pages } }: MemorySnapshot): Problem[] {
  const [first, ...others] = [...entries, ...pages];
  if (!first || keepsOffLists(store)) return [];
  const message = `The lists do not have ${count(others.length + 1, "change")} from other branches yet.`;
  return [{ path: listedPath(store, first), message, fix: () => fold(store) }];
}
