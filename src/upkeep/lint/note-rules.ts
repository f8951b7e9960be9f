// Whether notes can be trusted, in every scope and layout.
import { checkAnchor, parseAnchor } from "../../notes/anchors.ts";
import { tombstonesOf } from "../../notes/catalogue/tombstones.ts";
import { isRefused } from "../../notes/forgotten.ts";
import { isHistory, type Note } from "../../notes/note.ts";
import { ANCHOR_KEYS, PATTERN_KEY } from "../../notes/read/build-note.ts";
import { chainFrom, resolve, truthOf } from "../../notes/truth.ts";
import { amendNote, isWritable } from "../../notes/write/amend.ts";
import { runGit } from "../../store/git.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { textOf } from "../../text/front-matter.ts";
import { wikilinkTarget } from "../../text/links.ts";
import { clip, joined } from "../../text/strings.ts";
import { says } from "../../wording/phrases.ts";
import { nearDuplicates } from "./near-duplicates.ts";
import { misplacedEntries } from "./past-entries.ts";
import { problemAt, type Problem, type LintRule } from "./rule.ts";
import type { MemorySnapshot } from "./snapshot.ts";

const NAMES_CODE = /`[^`]+`|\w[./]\w/;
/** These repeat other notes by design. */
const SUMMARIES = ["hot", "bridge", "change", "identity"];
const COMMITS_SEARCHED = 2000;

export const NOTE_RULES: LintRule[] = [
  { name: "schema", severity: "warning", check: schemaProblems },
  { name: "pitfall-source", severity: "warning", check: pitfallsWithoutSource },
  { name: "vague-contract", severity: "info", check: vagueContracts },
  { name: "conflict", severity: "warning", check: conflicts },
  { name: "broken-supersession", severity: "warning", check: brokenSupersession },
  { name: "past-entry", severity: "warning", check: misplacedEntries },
  { name: "broken-anchor", severity: "warning", check: brokenAnchors, fixesOnAnyBranch: true },
  { name: "expired", severity: "warning", check: expired },
  { name: "near-duplicate", severity: "info", check: duplicates },
];

function currentNotes({ catalogue, notes }: MemorySnapshot): Note[] {
  return notes.filter((note) => truthOf(catalogue, note).standing === "current");
}

function schemaProblems({ notes }: MemorySnapshot): Problem[] {
  return notes.flatMap((note) => note.warnings.map((warning) => problemAt(note, `${warning}.`)));
}

/** A shared note's finding may be published, so it names a private note by id alone. */
function named({ store }: MemorySnapshot, note: Note): string {
  return note.scope === "project" ? `${note.id} (${shownPath(store, note.path)}:${note.lines[0]})` : note.id;
}

function pitfallsWithoutSource({ notes, tree }: MemorySnapshot): Problem[] {
  const file = tree.get("memory/pitfalls.md")?.path;
  return notes
    .filter(({ path, slot, source }) => path === file && slot === "pitfall" && !source)
    .filter(({ title, body }) => !wikilinkTarget(`${title} ${body}`))
    .filter(({ title, body }) => !says(`${title} ${body}`, "citing"))
    .map((note) => problemAt(note, "It does not say where it was learned. End it with (source: ...)."));
}

function vagueContracts(memory: MemorySnapshot): Problem[] {
  return currentNotes(memory)
    .filter(({ kind }) => kind === "contract")
    .flatMap((note) => {
      const text = `${note.title} ${note.body}`;
      const namesCode = [text, note.source ?? ""].some((one) => NAMES_CODE.test(one) || says(one, "module"));
      const lacksPlace = note.anchors.length === 0 && !namesCode;
      const lacksRisk = !textOf(note.fields.breaks_if) && !says(text, "breakage");
      const lacks = joined([lacksPlace && "its file or module", lacksRisk && "what breaks without it"], " or ");
      return lacks ? [problemAt(note, `It does not name ${lacks}.`)] : [];
    });
}

function conflicts(memory: MemorySnapshot): Problem[] {
  return memory.notes.flatMap((note) => {
    const isOlder = (other: Note): boolean => (other.order - note.order || Number(other.id > note.id) - 0.5) < 0;
    const rivals = truthOf(memory.catalogue, note).conflicts.filter((other) => other.id !== note.id && isOlder(other));
    const others = rivals.map((other) => named(memory, other)).join(", ");
    const message = `It disagrees with ${others} on "${note.subject}". Supersede the one that is wrong.`;
    return others ? [problemAt(note, message)] : [];
  });
}

function brokenSupersession({ catalogue, notes }: MemorySnapshot): Problem[] {
  const tombstones = tombstonesOf(catalogue.store);
  const successors = (note: Note): Note[] => truthOf(catalogue, note).replacedBy;
  return notes
    .filter((note) => !isHistory(note))
    .flatMap((note): Problem[] => {
      const { supersededBy, updates } = note.relations;
      const links = [...supersededBy, ...updates];
      // A link to a note that the user had erased is no fault.
      const unresolved = links.filter((reference) => !resolve(catalogue, reference, note));
      const missing = unresolved.find(
        (reference) => !isRefused(catalogue.store, reference) && !tombstones.has(reference),
      );
      const dangling = `Its link of supersession names "${clip(missing ?? "", 80)}", which is no other note.`;
      if (missing) return [problemAt(note, dangling)];
      const circle = problemAt(note, "It is superseded in a circle, so none of these notes holds.");
      const isCircle = chainFrom(note, successors).some((later) => successors(later).includes(note));
      if (isCircle) return [{ ...circle, severity: "error" }];
      const isDeadEnd = note.status === "superseded" && successors(note).length + unresolved.length === 0;
      return isDeadEnd ? [problemAt(note, "It is superseded, but not by anything. Add `superseded_by`.")] : [];
    });
}

function brokenAnchors(memory: MemorySnapshot): Problem[] {
  const { store } = memory;
  let renames: Map<string, string> | undefined;
  const followed = (anchor: string): string => {
    const { path } = parseAnchor(anchor);
    const target = checkAnchor(store, path) && anchor.startsWith(path) && (renames ??= renamesIn(store)).get(path);
    return target && !checkAnchor(store, target) ? target + anchor.slice(path.length) : anchor;
  };
  return currentNotes(memory).flatMap((note) => {
    if (note.fields[PATTERN_KEY]) return [];
    const [key, ...further] = ANCHOR_KEYS.filter((name) => note.fields[name] !== undefined);
    const isFixable = key !== undefined && further.length === 0 && isWritable(note);
    const fix = isFixable ? () => amendNote(store, note, { [key]: note.anchors.map(followed) }) : undefined;
    return note.anchors.flatMap((anchor) => {
      const cause = checkAnchor(store, anchor);
      const moved = cause && followed(anchor) !== anchor && parseAnchor(followed(anchor)).path;
      if (moved) return { ...problemAt(note, `${cause}: git saw it renamed to ${moved}.`), fix };
      return cause ? problemAt(note, `${cause}. Check whether ${note.id} still holds.`) : [];
    });
  });
}

/** Where each renamed file is now, by commits and by what is staged. */
function renamesIn({ project, machine }: Store): Map<string, string> {
  const flags = ["-M", "--diff-filter=R", "--name-status", "-z", "--no-ext-diff"];
  const newestFirst = [
    ["diff", "--cached", ...flags],
    ["log", "--format=", `-${COMMITS_SEARCHED}`, ...flags],
  ].map((args) => (project.checkout && runGit(project.root, args, machine.env, 30_000)) ?? "");
  const renames = new Map<string, string>();
  for (const [, from = "", to = ""] of newestFirst.join("").matchAll(/R\d{1,3}\0([^\0]+)\0([^\0]+)\0/g)) {
    if (!renames.has(from)) renames.set(from, renames.get(to) ?? to);
  }
  return renames;
}

function expired({ catalogue, notes }: MemorySnapshot): Problem[] {
  return notes
    .filter((note) => note.status !== "expired" && truthOf(catalogue, note).status === "expired")
    .map((note) => problemAt(note, `It expired on ${note.expires}. Move the date, or set \`status: archived\`.`));
}

function duplicates(memory: MemorySnapshot): Problem[] {
  const notes = currentNotes(memory).filter(({ kind }) => !SUMMARIES.includes(kind));
  const twins = nearDuplicates(notes).filter(([note, other]) => note.id !== other.id);
  return twins.map(([note, other]) => problemAt(note, `It says nearly the same as ${named(memory, other)}.`));
}
