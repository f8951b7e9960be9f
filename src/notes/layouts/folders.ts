// Any folder of Markdown that a `folders` setting names: the user's, such as an Obsidian vault, or the project's.
import { basename, join, resolve } from "node:path";
import { expandHome } from "../../store/machine.ts";
import { isInside, realPath } from "../../store/paths.ts";
import { PROJECT_FILE } from "../../store/project.ts";
import { statOf } from "../../store/read-file.ts";
import { homeFile } from "../../store/state-files.ts";
import type { Store } from "../../store/store.ts";
import type { Note } from "../note.ts";
import { kindOfFolder, slotFor, unbriefed } from "../read/kinds.ts";
import { pageNote } from "../read/page.ts";
import { readRecord, RECORD_INDEX } from "../read/records.ts";
import { isFolderGuide, isTemplateFile } from "../read/scaffolding.ts";
import type { Source, SourceFile } from "../read/source.ts";
import { existing, type Layout } from "./layout.ts";

const ANYWHERE = /^(?:~|[\\/]|[A-Za-z]:)/;

export const folders: Layout = {
  name: "folders",
  title: "Your folders",
  isDocumentation: true,
  sources: (store) =>
    existing([...store.config.folders, ...(store.projectFolders ?? [])].map((written) => sourceAt(store, written))),
  // A vault is about many things, and only a project's own folder is sure to be about the project.
  read: (file) =>
    readFolderPage(file).map((note) => (file.source.scope === "project" ? note : { ...note, slot: undefined })),
  problems(store) {
    const missing = (written: string[], file: string): string[] =>
      written
        .filter((folder) => !statOf(sourceAt(store, folder).root)?.isDirectory())
        .map((folder) => `${folder} is not a folder. Mend "folders" in ${file}.`);
    return [
      ...missing(
        store.config.folders.filter((written) => ANYWHERE.test(written)),
        homeFile(store.machine, "config"),
      ),
      ...missing(store.projectFolders ?? [], join(store.project.root, PROJECT_FILE)),
    ];
  },
};

function readFolderPage(file: SourceFile): Note[] {
  const kind = kindOfFolder(`${basename(file.source.root)}/${file.name}`);
  if (kind === "decision") return readRecord(file, kind);
  if (isFolderGuide(file.name) || isTemplateFile(file.name)) return [unbriefed(pageNote(file))];
  const note = pageNote(file, { kind });
  return [{ ...note, slot: slotFor(note.kind) }];
}

/** A relative path is looked for in every project. */
function sourceAt({ machine, project }: Store, written: string): Source {
  const root = ANYWHERE.test(written) ? realPath(expandHome(written, machine.home)) : resolve(project.root, written);
  const index = kindOfFolder(`${basename(root)}/`) === "decision" ? RECORD_INDEX : undefined;
  return { root, scope: isInside(project.root, root) ? "project" : "user", variant: written, index };
}
