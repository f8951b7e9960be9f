// What has left the project's memory, so that no merge brings it back. A tombstone is a file of its own, named for the
// note's id. The id of an entry that was written by hand is a hash of its words, by which a guess could be checked; its
// tombstone is named for a line of a git blob instead, and tells no more than git's history does.
import { join } from "node:path";
import * as v from "valibot";
import { quietly } from "../../store/errors.ts";
import { runGit } from "../../store/git.ts";
import { namesIn, readState, readUtf8 } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import type { Store } from "../../store/store.ts";
import { writeState } from "../../store/write-file.ts";
import type { Note } from "../note.ts";
import { isSharedList, treePath } from "../read/unfiled.ts";
import { projectNotesIn } from "./files.ts";

const BLOB_AND_LINE = /^([\da-f]{40,64})-(\d+)$/;

export function tombstoneFolder({ paths }: Store): string {
  return join(paths.memory, ".forgotten");
}

/** Any id can be the name of a file. */
export function tombstoneName(id: string): string {
  return Buffer.from(id)
    .toString("latin1")
    .replace(/[^\w-]/g, escapeByte);
}

function escapeByte(byte: string): string {
  return `%${byte.charCodeAt(0).toString(16).padStart(2, "0")}`;
}

/** The file of each tombstone, by the id that it stands for. */
export function tombstonesOf(store: Store): Map<string, string> {
  const folder = tombstoneFolder(store);
  const names = store.initialised ? namesIn(folder) : [];
  const pointed = idsInBlobs(
    store,
    names.filter((name) => BLOB_AND_LINE.test(name)),
  );
  const idOf = (name: string): string => pointed[name] ?? quietly(() => decodeURIComponent(name)) ?? name;
  return new Map(names.map((name) => [idOf(name), join(folder, name)]));
}

/** The entries of a list as a blob has it. */
export function entriesInBlob(store: Store, list: string, blob: string): Note[] {
  const text = runGit(store.project.root, ["cat-file", "blob", blob], store.machine.env) ?? "";
  return projectNotesIn(store, treePath(store, list), store.redact(text.replace(/^\ufeff|\r/g, "")));
}

/** Git is asked once for each. */
function idsInBlobs(store: Store, names: string[]): Record<string, string> {
  if (names.length === 0) return {};
  const file = privateFile(store.project, "tombstoneIds");
  const known = readState(file, v.record(v.string(), v.string())) ?? {};
  const missing = names.filter((name) => !(name in known));
  for (const name of missing) {
    const [, blob = "", line] = BLOB_AND_LINE.exec(name) ?? [];
    const list = readUtf8(join(tombstoneFolder(store), name))?.trim() ?? "";
    const entries = isSharedList(list) ? entriesInBlob(store, list, blob) : [];
    known[name] = entries.find(({ form, lines }) => form !== "page" && lines[0] === Number(line))?.id ?? name;
  }
  const hasFolder = namesIn(store.project.privateDir).length > 0;
  if (missing.length > 0 && hasFolder && !store.frozen) quietly(() => writeState(file, known));
  return known;
}
