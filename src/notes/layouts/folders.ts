// Any folder of Markdown that the user's `folders` setting names, such as decision records or an Obsidian vault.
import { basename, resolve } from "node:path";
import { expandHome } from "../../store/machine.ts";
import { isInside, realPath } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { homeFile } from "../../store/state-files.ts";
import type { Store } from "../../store/store.ts";
import { kindOfFolder, slotFor } from "../read/kinds.ts";
import { pageNote, fileStem } from "../read/page.ts";
import type { Source } from "../read/source.ts";
import { existing, type Layout } from "./layout.ts";

const ANYWHERE = /^(?:~|[\\/]|[A-Za-z]:)/;
const NO_RECORD = /^(?:readme|_?index|(?:adr-|\d+-)?template)$/i;

export const folders: Layout = {
  name: "folders",
  title: "Your folders",
  isDocumentation: true,
  sources: (store) => existing(store.config.folders.map((written) => sourceAt(store, written))),
  read(file) {
    const folder = kindOfFolder(`${basename(file.source.root)}/${file.name}`);
    const note = pageNote(file, { kind: NO_RECORD.test(fileStem(file.name)) ? "note" : folder });
    // A vault is about many things, and only a project's own folder is sure to be about the project.
    return [{ ...note, slot: file.source.scope === "project" ? slotFor(note.kind) : undefined }];
  },
  problems: (store) =>
    store.config.folders
      .filter((written) => ANYWHERE.test(written) && !statOf(sourceAt(store, written).root)?.isDirectory())
      .map((written) => `${written} is not a folder. Mend "folders" in ${homeFile(store.machine, "config")}.`),
};

/** A relative path is looked for in every project. */
function sourceAt({ machine, project }: Store, written: string): Source {
  const root = ANYWHERE.test(written) ? realPath(expandHome(written, machine.home)) : resolve(project.root, written);
  return { root, scope: isInside(project.root, root) ? "project" : "user", variant: written };
}
