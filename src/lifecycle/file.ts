// Before a file is read or edited: the notes that are anchored to it.
import { dirname } from "node:path";
import { briefLine, briefOf, partOf, MOST } from "../briefing/load/brief.ts";
import type { HookInput, Reply } from "../hosts/host.ts";
import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import type { Note } from "../notes/note.ts";
import { anchoredTo } from "../recall/hits.ts";
import { keepCues } from "../sessions/cue-lists.ts";
import type { HookCall } from "../sessions/hook-call.ts";
import { recallOnce } from "../sessions/inject-once.ts";
import { pathWithin, realPath } from "../store/paths.ts";
import { checkoutAround } from "../store/project.ts";
import { statOf } from "../store/read-file.ts";
import { isExcluded, openStore, type Store } from "../store/store.ts";
import { resolvePath } from "../store/windows-paths.ts";
import { clip, code, joined, oneLine, unique } from "../text/strings.ts";
import type { Hook } from "./run-hook.ts";

/** This hook runs many times a turn, so each run checks few files. */
const FRESHNESS = { files: 50, history: false, budgetMs: 400 };
const MOST_FILES = 20;

export const fileHook: Hook = { name: "file", handle: recallForFiles, concerns: namesFiles };

function namesFiles({ paths = [] }: HookInput): boolean {
  return paths.length > 0;
}

function recallForFiles(call: HookCall): Reply | undefined {
  const { store, input } = call;
  const named = (input.paths ?? [])
    .slice(0, MOST_FILES)
    .map((path) => resolvePath(input.cwd ?? store.project.root, path));
  const paths = named.filter((path) => !isExcluded(store, path));
  const contexts = [store, ...otherStoresOf(store, paths)].map((owner) => recallFrom(call, owner, paths)?.context);
  return { context: joined(contexts, "\n\n") };
}

/** The other repositories that hold these files, and have memory of this user's. */
function otherStoresOf({ project, machine, isHook }: Store, paths: string[]): Store[] {
  const checkouts = paths.flatMap((path) => checkoutAround(realPath(dirname(path)), machine) ?? []);
  const roots = checkouts.flatMap(({ root, commonDir }) => (commonDir === project.checkout?.commonDir ? [] : root));
  return unique(roots)
    .map((root) => openStore(root, machine, isHook))
    .filter((other) => statOf(other.project.privateDir) && !isExcluded(other, other.project.root));
}

function recallFrom(call: HookCall, store: Store, paths: string[]): Reply | undefined {
  const files = paths.flatMap((path) => namesOf(store, path));
  if (files.length === 0) return undefined;
  return recallOnce(call, "file", (unseen) =>
    withCatalogue(
      store,
      (catalogue) => {
        keepCues(call, catalogue);
        const headings = new Map<Note, string>();
        for (const file of files) {
          const notes = anchoredTo(catalogue, file).filter((note) => !headings.has(note) && unseen.note(note));
          for (const note of notes) headings.set(note, `About ${code(clip(oneLine(file), 200))}`);
        }
        if (headings.size === 0) return undefined;
        const lines = [...headings]
          .slice(0, MOST.entries)
          .map(([note, heading]) => briefLine(catalogue, note, heading));
        return briefOf(store, [partOf(lines)], '`carryover search "path"`', headings.size - lines.length);
      },
      FRESHNESS,
    ),
  );
}

/** From the project's top, as it was given and with its links followed. Nothing for a file outside. */
function namesOf({ project }: Store, full: string): string[] {
  return unique([full, realPath(full)]).flatMap((place) => pathWithin(project.root, place) || []);
}
