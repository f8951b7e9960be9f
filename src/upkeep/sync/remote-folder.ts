// One folder of the remote. Anyone who can push may have changed it, so its list is held against its files.
import { megabytes } from "../../store/limits.ts";
import { limitFor } from "../import/zip.ts";
import { areaOf } from "./areas/areas.ts";
import { distinctName } from "./local-folder.ts";
import { LIST_FILE, type List, type Remote } from "./remote.ts";
import { advanced, blobOf, type Version } from "./version.ts";

export class RemoteFolder {
  readonly list: List;

  constructor(
    private readonly remote: Remote,
    readonly name: string,
  ) {
    this.list = remote.listOf(name);
  }

  /** Takes in edits that were made by hand. Gives the names of the files that must not arrive, with the reasons. */
  check(): Map<string, string> {
    const names = this.remote.pathsIn(this.name).map((path) => path.slice(this.name.length + 1));
    const refused = new Map(names.map((name) => [name, "It is on the remote, but no sync put it there."]));
    refused.delete(LIST_FILE);
    for (const [key, version] of Object.entries(this.list.versions)) {
      if (!version.file) continue;
      const { name, blob } = version.file;
      const [found, fault] = [this.remote.fileAt(this.pathOf(name)), this.faultOf(name)];
      if (fault) refused.set(name, fault);
      else refused.delete(name);
      if (!found || fault) delete this.list.versions[key];
      else if (found.blob !== blob) {
        const { at } = this.remote.branch;
        const clock = advanced(version.clock, "remote", at);
        this.list.versions[key] = { ...version, clock, at, file: { name, blob: found.blob } };
      }
    }
    return refused;
  }

  noteErasure(): void {
    this.remote.mirror.holdsErased = true;
  }

  prefetch(versions: (Version | undefined)[]): void {
    this.remote.prefetch(versions.flatMap((version) => (version?.file ? this.pathOf(version.file.name) : [])));
  }

  read(name: string): Buffer {
    return this.remote.read(this.pathOf(name));
  }

  /** Without a version it leaves no trace. */
  put(key: string, version?: Version, bytes?: Buffer): void {
    const old = this.list.versions[key]?.file;
    if (old) this.remote.write(this.pathOf(old.name), undefined);
    if (!version) return void delete this.list.versions[key];
    const { clock, at, born } = version;
    let name = version.file?.name;
    while (name && this.isListed(name, key)) name = distinctName(name, key);
    if (name) this.remote.write(this.pathOf(name), bytes);
    this.list.versions[key] = { clock, at, born, file: name && bytes ? { name, blob: blobOf(bytes) } : undefined };
  }

  private isListed(name: string, besides: string): boolean {
    const isOthers = ([key, { file }]: [string, Version]): boolean => key !== besides && file?.name === name;
    return this.remote.fileAt(this.pathOf(name)) !== undefined && Object.entries(this.list.versions).some(isOthers);
  }

  private faultOf(name: string): string | undefined {
    const file = this.remote.fileAt(this.pathOf(name));
    if (!areaOf(name)) return "Its name is not that of any part of a memory.";
    if (file && !file.isRegular) return "It is a link.";
    return file && file.size > limitFor(name) ? `It is over the limit of ${megabytes(limitFor(name))}.` : undefined;
  }

  private pathOf(name: string): string {
    return `${this.name}/${name}`;
  }
}
