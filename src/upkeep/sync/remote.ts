// The remote as this run has changed it so far: `user/`, and a folder for each project, each with a list of its files.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { FORGOTTEN_SCHEMA, nothingForgotten } from "../../notes/forgotten.ts";
import { quietly } from "../../store/errors.ts";
import { removePath } from "../../store/held-files.ts";
import { OWNER } from "../../store/identity.ts";
import { LIMITS } from "../../store/limits.ts";
import { FORMAT_VERSION } from "../../store/state-files.ts";
import { unique } from "../../text/strings.ts";
import { MANIFEST, OWN_REPOSITORY } from "./address.ts";
import { RemoteError, type Branch, type Mirror, type TreeFile } from "./mirror.ts";
import { blobOf, VERSION } from "./version.ts";

/** `place` is a hash of where a project without a commit or a remote is. */
const MARKS = v.object({
  name: v.string(),
  origin: OWNER.entries.origin,
  firstCommit: OWNER.entries.firstCommit,
  place: v.optional(v.string()),
});

const LIST = v.object({
  /** Of each clone that has synced with the folder. */
  clones: v.optional(v.array(MARKS), () => []),
  /** No file in the folder holds any of this. */
  forgotten: v.optional(FORGOTTEN_SCHEMA, nothingForgotten),
  versions: v.optional(v.record(v.string(), VERSION), () => ({})),
});

export type Marks = v.InferOutput<typeof MARKS>;
export type List = v.InferOutput<typeof LIST>;

export const LIST_FILE = "sync.json";
const PROJECT_LIST = /^(projects\/[\w-]{1,60})\/sync\.json$/;
/** What a hosting site offers to put into a new repository. */
const STARTER_FILE = /^(?:(?:readme|licen[cs]e|copying)(?:\.\w+)?|\.git(?:ignore|attributes|keep))$/i;

export class Remote {
  /** By path. Nothing stands for a deletion. */
  readonly changes = new Map<string, Buffer | undefined>();
  readonly branch: Branch;
  private readonly fetched = new Map<string, Buffer>();
  private readonly lists = new Map<string, List>();

  /** Fetches it, and refuses one that is not for this Carryover to write to. */
  constructor(
    readonly mirror: Mirror,
    shown: string,
  ) {
    const branches = mirror.fetch();
    const ours = branches.find(({ files }) => files.has(MANIFEST));
    const foreign = !ours && branches.flatMap(({ files }) => [...files.keys()]).find((one) => !STARTER_FILE.test(one));
    if (foreign) throw new RemoteError(`${shown} holds something else, such as ${foreign}. ${OWN_REPOSITORY}`);
    this.branch = ours ?? startingBranch(mirror, branches);
    if (!ours) this.write(MANIFEST, Buffer.from(`${JSON.stringify({ version: FORMAT_VERSION })}\n`));
    if (this.parsed(MANIFEST, v.object({ version: v.number() })).version > FORMAT_VERSION)
      throw new RemoteError(`A newer Carryover has written to ${shown}, so nothing was changed. Upgrade this one.`);
    this.prefetch(["user", ...this.projectFolders()].map((folder) => `${folder}/${LIST_FILE}`));
  }

  projectFolders(): string[] {
    return this.pathsIn("projects").flatMap((path) => PROJECT_LIST.exec(path)?.[1] ?? []);
  }

  pathsIn(folder: string): string[] {
    const paths = [...this.branch.files.keys(), ...this.changes.keys()].filter((one) => one.startsWith(`${folder}/`));
    return unique(paths).filter((path) => this.changes.get(path) ?? !this.changes.has(path));
  }

  fileAt(path: string): TreeFile | undefined {
    if (!this.changes.has(path)) return this.branch.files.get(path);
    const bytes = this.changes.get(path);
    return bytes && { blob: blobOf(bytes), size: bytes.length, isRegular: true };
  }

  /** Starts git once for all of them. */
  prefetch(paths: string[]): void {
    const files = paths.flatMap((path) => this.branch.files.get(path) ?? []);
    const blobs = files.flatMap(({ blob, size }) =>
      size <= LIMITS.archiveBytes && !this.fetched.has(blob) ? blob : [],
    );
    for (const [blob, bytes] of this.mirror.read(blobs)) this.fetched.set(blob, bytes);
  }

  read(path: string): Buffer {
    this.prefetch([path]);
    return this.changes.get(path) ?? this.fetched.get(this.branch.files.get(path)?.blob ?? "") ?? Buffer.of();
  }

  write(path: string, bytes: Buffer | undefined): void {
    if ((bytes && blobOf(bytes)) === this.branch.files.get(path)?.blob) this.changes.delete(path);
    else this.changes.set(path, bytes);
  }

  /** The same object for the whole run. `saveLists` writes what has been changed in it. */
  listOf(folder: string): List {
    const path = `${folder}/${LIST_FILE}`;
    const list = this.lists.get(folder) ?? (this.fileAt(path) ? this.parsed(path, LIST) : v.parse(LIST, {}));
    this.lists.set(folder, list);
    return list;
  }

  saveLists(): void {
    const blank = JSON.stringify(nothingForgotten());
    for (const [folder, changed] of this.lists) {
      // In the order of the schema, so that the same list is the same bytes.
      const [path, list] = [`${folder}/${LIST_FILE}`, v.parse(LIST, changed)];
      const isUnused = !this.fileAt(path) && Object.keys(list.versions).length === 0;
      if (!isUnused || JSON.stringify(list.forgotten) !== blank)
        this.write(path, Buffer.from(`${JSON.stringify(list, null, 1)}\n`));
    }
  }

  private parsed<T>(path: string, schema: v.GenericSchema<unknown, T>): T {
    const text = this.read(path).toString();
    const data = quietly(() => v.parse(schema, JSON.parse(text)));
    if (data) return data;
    throw new RemoteError(`${path} on the remote is damaged, so nothing was sent. Revert the commit that changed it.`);
  }
}

function startingBranch(mirror: Mirror, branches: Branch[]): Branch {
  const scratch = mkdtempSync(join(tmpdir(), "carryover-"));
  try {
    const name = mirror.defaultBranch(scratch) ?? "main";
    return branches.find((branch) => branch.name === name) ?? branches[0] ?? { name, at: 0, files: new Map() };
  } finally {
    removePath(scratch, { recursive: true, force: true });
  }
}
