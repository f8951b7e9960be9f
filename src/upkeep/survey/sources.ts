// The files in which a project describes itself. None is read through a link that leads out of the project.
import { basename, dirname, join, relative, resolve } from "node:path";
import { noting } from "../../store/errors.ts";
import { isInside, realPath } from "../../store/paths.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import { readFile, type Store } from "../../store/store.ts";
import { listOf, readPage, textOf } from "../../text/front-matter.ts";
import { importsOf } from "../../text/imports.ts";

export interface InstructionFile {
  /** A real path, so that two names for one file count once. */
  path: string;
  text: string;
  /** A host reads it by its name, not only through an import. */
  isEntry: boolean;
  /** It holds nothing but the name of another file. */
  isPointer: boolean;
  imports: string[];
}

export type Instructions = Pick<InstructionFile, "path" | "text" | "isEntry">;

export const PROTOCOL_HEADING = /^#{1,3}[ \t]+Session Memory Protocol/im;

const ENTRY_FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md", "GEMINI.md"];
/** Without the `@`, this is a symlink as git checks it out on Windows. */
const POINTER = /^@?(\S+\.md)$/i;
const EVERY_FILE = /^(?:\*\*\/)?\*{1,2}(?:\.\*)?$/;
const README = /^readme(?:\.(?:md|markdown|mdx|rst|adoc|txt))?$/i;
const MAX_INSTRUCTION_FILES = 40;

/** A file that cannot be read is passed over, and `problems` says why. */
export function readSource(store: Store, path: string, problems: string[]): string | undefined {
  return noting(problems, () => readFile(store, path));
}

/** Whether a file holds for all work: not by its front matter for some paths or tasks only, nor for one folder. */
function holdsEverywhere({ project }: Store, { path, text, isEntry }: Instructions): boolean {
  const isNested =
    !isEntry && ENTRY_FILES.includes(basename(path)) && !/^(?:\.|$)/.test(relative(project.root, dirname(path)));
  const { fields } = readPage(text);
  const always = textOf(fields.alwaysapply);
  const globs = [fields.globs, fields.paths, fields.applyto].flatMap((value) => listOf(value));
  const when = textOf(fields.trigger) ?? textOf(fields.inclusion) ?? "always";
  const isEveryFile = globs.length > 0 ? globs.some((glob) => EVERY_FILE.test(glob)) : always !== "false";
  return !isNested && (always === "true" || (isEveryFile && when.startsWith("always")));
}

export function readReadme(store: Store, problems: string[]): string {
  for (const folder of [".", ".github", "docs"].map((name) => join(store.project.root, name))) {
    const names = namesIn(folder).filter((name) => README.test(name));
    const name = names.find((found) => /\.md$/i.test(found)) ?? names[0];
    if (name) return readSource(store, join(folder, name), problems) ?? "";
  }
  return "";
}

/** Those of the files that hold for all work, redacted. */
export function generalAmong(store: Store, files: Instructions[]): Instructions[] {
  const general = files.filter((file) => holdsEverywhere(store, file));
  return general.map((file) => ({ ...file, text: store.redact(file.text) }));
}

/** CLAUDE.md, AGENTS.md and GEMINI.md in that order, each followed by what it imports. */
export function instructionFiles(store: Store, problems: string[]): InstructionFile[] {
  const { root } = store.project;
  const entries = ENTRY_FILES.map((name) => join(root, name));
  const realEntries = entries.map((entry) => realPath(entry));
  const files: InstructionFile[] = [];
  const visit = (written: string): void => {
    const path = realPath(written);
    if (files.length >= MAX_INSTRUCTION_FILES || files.some((file) => file.path === path)) return;
    const text = readSource(store, written, problems);
    if (text === undefined) return;
    const pointer = POINTER.exec(text.trim())?.[1];
    const imports = (pointer ? [pointer] : importsOf(text))
      .map((name) => realPath(resolve(dirname(path), name)))
      .filter((target) => isInside(root, target) && statOf(target)?.isFile());
    files.push({ path, text, isEntry: realEntries.includes(path), isPointer: pointer !== undefined, imports });
    imports.forEach(visit);
  };
  entries.forEach(visit);
  return files;
}
