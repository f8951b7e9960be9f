// Holds one folder's notes against what was copied from it before, and records what is copied now.
import { applyEdits, modify } from "jsonc-parser";
import { join } from "node:path";
import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import type { OpenSource } from "../../notes/catalogue/files.ts";
import { isRefused } from "../../notes/forgotten.ts";
import {
  copyVersionOf,
  isClosed,
  migrationsFile,
  migrationsOf,
  originalVersionOf,
  sharedNameOf,
  type Copy,
} from "../../notes/layouts/migrated.ts";
import { isForeign, SCOPES, type Note, type Scope } from "../../notes/note.ts";
import { hasEnded } from "../../notes/status.ts";
import { keepsOffLists } from "../../notes/write/branch.ts";
import { saysAll } from "../../notes/write/twin.ts";
import { parseSettings } from "../../store/jsonc.ts";
import { PROJECT_FILE } from "../../store/project.ts";
import { statOf } from "../../store/read-file.ts";
import { shownPath, updateFile, type Store } from "../../store/store.ts";
import { textOf } from "../../text/front-matter.ts";
import { unique } from "../../text/strings.ts";
import type { Plan, Planning } from "./plan.ts";

type Entry = Copy & { scope: Scope; isNew?: boolean };

export class Ledger {
  private readonly folder: string;
  private readonly own: Map<string, Note>;
  /** By id. What is left at the end has lost its original. */
  private readonly earlier: Map<string, Entry>;
  private readonly entries: Entry[] = [];

  constructor(
    private readonly planning: Planning,
    private readonly plan: Plan,
    private readonly source: OpenSource,
  ) {
    const { store, own } = planning;
    this.folder = shownPath(store, source.root);
    this.own = new Map(own.filter(({ fields }) => fields.migrated_from).map((note) => [note.id, note]));
    const earlier = SCOPES.flatMap((scope) =>
      migrationsOf(store, [scope])
        .filter(({ layout, folder }) => layout === source.layout.name && folder === this.folder)
        .flatMap(({ copies }) => copies.map((copy) => ({ ...copy, scope }))),
    );
    this.earlier = new Map(earlier.map((entry) => [entry.id, entry]));
  }

  /** Whether to write `note` as the copy of these originals. */
  admits(note: Note, originals: Note[]): boolean {
    const { store } = this.planning;
    const entry = { id: note.id, scope: note.scope, originals: originals.map(originalVersionOf), isNew: true };
    const [earlier, copy] = [this.earlier.get(note.id), this.own.get(note.id)];
    this.earlier.delete(note.id);
    const isSame = earlier ? earlier.originals.join() === entry.originals.join() : copy && isUpToDate(copy, originals);
    const isKnown = (isSame && (copy || !earlier?.version)) || (!copy && isRefused(store, note.title));
    if (isKnown) {
      this.plan.known += originals.length;
      this.entries.push(isSame && earlier ? earlier : entry);
      return false;
    }
    if (copy && !this.mayReplace(copy, earlier)) {
      if (earlier) this.entries.push(earlier);
      return false;
    }
    if (copy) this.plan.outdated.push(copy);
    this.entries.push(entry);
    return true;
  }

  /** For notes that are taken over in another way than by a copy. */
  covers(note: Note, scope: Scope): void {
    this.earlier.delete(note.id);
    this.entries.push({ id: note.id, scope, originals: [originalVersionOf(note)] });
  }

  private mayReplace(copy: Note, earlier: Entry | undefined): boolean {
    const { store } = this.planning;
    const from = textOf(copy.fields.migrated_from);
    if (copyVersionOf(copy) !== earlier?.version) {
      const cure = "Both are served. To have it copied anew, delete the copy by hand.";
      this.plan.remarks.push(`${from} and its copy in ${shownPath(store, copy.path)} have come apart. ${cure}`);
      return false;
    }
    const isHeld = copy.scope === "project" && copy.form !== "page" && keepsOffLists(store);
    if (isHeld) this.plan.remarks.push(`${from} has changed. Run migrate on the default branch to renew its copies.`);
    return !isHeld;
  }

  /** After the last file. If one could not be read, its notes may still be there. */
  close(isWhole: boolean): void {
    const { overtaken } = this.planning.catalogue.migrated;
    for (const entry of this.earlier.values()) {
      const copy = this.own.get(entry.id);
      if (!isWhole || !copy || !overtaken.includes(copy)) this.entries.push(entry);
      else if (!hasEnded(copy)) this.plan.withdrawn.push(copy);
    }
  }

  /** Once the copies are written. */
  record(store: Store): void {
    const { source, folder } = this;
    const layout = source.layout.name;
    const written = withCatalogue(store, (catalogue) => [...catalogue.all(), ...catalogue.migrated.overtaken]);
    const copies = written.filter((note) => !isForeign(note) && note.fields.migrated_from);
    const versions = new Map(copies.map((note) => [note.id, copyVersionOf(note)]));
    const isReopened = isClosed(store, source);
    for (const scope of SCOPES) {
      const copies = this.entries
        .filter((entry) => entry.scope === scope)
        .map(({ id, version, originals, isNew }) => ({ id, version: isNew ? versions.get(id) : version, originals }));
      const all = migrationsOf(store, [scope]);
      const at = all.findIndex((other) => other.layout === layout && other.folder === folder);
      if (at < 0 && copies.length === 0 && !(isReopened && scope === source.scope)) continue;
      all[at < 0 ? all.length : at] = { layout, folder, copies };
      updateFile(store, migrationsFile(store, scope), () => `${JSON.stringify(all, undefined, 2)}\n`);
      if (scope === "project") listInSettings(store, source);
    }
  }
}

/** For a copy that no ledger knows: one of 0.1.0, or of a run that was cut short. */
function isUpToDate(copy: Note, originals: Note[]): boolean {
  const timeOf = ({ path }: Note): number => statOf(path)?.mtimeMs ?? 0;
  return originals.every((original) => saysAll(copy, original.body) || timeOf(original) <= timeOf(copy));
}

/** A teammate who still has 0.1.0 would otherwise be served the originals beside the copies. */
function listInSettings(store: Store, source: OpenSource): void {
  const name = sharedNameOf(store, source);
  if (!name) return;
  const file = join(store.project.root, PROJECT_FILE);
  updateFile(store, file, (text = "{}") => {
    const { migrated = [] } = parseSettings(text, file);
    const formattingOptions = { insertSpaces: true, tabSize: 2 };
    return applyEdits(text, modify(text, ["migrated"], unique([migrated, name].flat()), { formattingOptions }));
  });
}
