// The notes of a private scope, its index, and the repository skills.
import { join } from "node:path";
import glob from "fast-glob";
import { withoutForgotten } from "../../../notes/forgotten.ts";
import { INDEX_FILE } from "../../../notes/read/index-lines.ts";
import { syncPrivateIndex } from "../../../notes/write/private-notes.ts";
import { decode } from "../../../store/encoding.ts";
import { CarryoverError } from "../../../store/errors.ts";
import { statOf } from "../../../store/read-file.ts";
import { privateFile } from "../../../store/state-files.ts";
import { updateFile, type Store } from "../../../store/store.ts";
import { indexedFile } from "../../../text/links.ts";
import { BULLET } from "../../../text/markdown.ts";
import { frontMatterFault } from "../../../text/strict-front-matter.ts";
import { isCarried, withText } from "../../export/areas.ts";
import { mergeLists } from "../../import/merge.ts";
import type { Area } from "./area.ts";

const INDEX = `memory/${INDEX_FILE}`;
/** As in `---js`. */
const NAMES_LANGUAGE = /^---[ \t]*[a-z]/i;

function pages(noun: string, top: string, kept: "notes" | "skills"): Area {
  const holds = (name: string): boolean => name.startsWith(`${top}/`) && name !== INDEX && isCarried(name);
  return {
    noun,
    holds,
    folder: ({ project }) => privateFile(project, kept),
    files(_store, cwd) {
      const names = glob.sync("**", { cwd, onlyFiles: false, followSymbolicLinks: false }).sort();
      return new Map(names.flatMap((name) => (holds(`${top}/${name}`) ? [[`${top}/${name}`, join(cwd, name)]] : [])));
    },
    pathOf: (_store, folder, name) => join(folder, name.slice(top.length)),
    pack: ({ redact }, name, bytes) => withText(name, bytes, (text) => redact(unlessItRuns(text))),
    spreadsDeletion: true,
  };
}

export function unlessItRuns(text: string): string {
  if (!NAMES_LANGUAGE.test(text) || !frontMatterFault(text)) return text;
  throw new CarryoverError("Other tools would run its front matter as code. Write YAML under a bare ---.");
}

export const notes = pages("note", "memory", "notes");
export const skills = pages("skill file", "skills", "skills");

const listedIn = (line: string): string | undefined => indexedFile(line.replace(BULLET, ""));

/** What someone wrote into the index travels. Each machine lists the files itself. */
export const index: Area = {
  noun: "index",
  holds: (name) => name === INDEX,
  folder: notes.folder,
  files: (_store, folder) => new Map(statOf(join(folder, INDEX_FILE)) && [[INDEX, join(folder, INDEX_FILE)]]),
  pathOf: notes.pathOf,
  pack({ redact }, name, bytes) {
    const lines = unlessItRuns(decode(bytes, name).text).split("\n");
    const written = lines.filter((line) => !listedIn(line)).join("\n");
    return Buffer.from(
      `${redact(written)
        .replace(/\n{3,}/g, "\n\n")
        .trimEnd()}\n`,
    );
  },
  unpack(_store, text, old = "") {
    const listing = old.split("\n").filter(listedIn);
    return listing.length > 0 ? `${text}\n${listing.join("\n")}\n` : text;
  },
  merge(newer, older, forgotten) {
    const lines = mergeLists(INDEX, newer, older).split("\n");
    const isInBoth = (line: string): boolean => newer.includes(line) && older.includes(line);
    return lines.filter((line) => isInBoth(line) || withoutForgotten(forgotten, line, 0) === line).join("\n");
  },
};

/** `changed` are the names of the files that came or went. */
export function relist(store: Store, changed: string[]): void {
  const folder = privateFile(store.project, "notes");
  const isStale = (line: string): boolean => changed.includes(`memory/${listedIn(line)}`);
  updateFile(store, join(folder, INDEX_FILE), (text) =>
    text
      ?.split("\n")
      .filter((line) => !isStale(line))
      .join("\n"),
  );
  syncPrivateIndex(store, folder);
}
