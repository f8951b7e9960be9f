import { basename } from "node:path";
import { appended } from "../../store/add-to-section.ts";
import { fromTemplate } from "../../store/app.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { instructionFiles, PROTOCOL_HEADING, type InstructionFile } from "../survey/sources.ts";
import type { Edit } from "./edit.ts";
import type { Folders } from "./folders.ts";

export type ProtocolReport = { status: "added" | "present"; file: string } | { status: "no-file" };

const WRITTEN_FOR_PEOPLE = /^(?:readme|contributing)\b/i;

export function planProtocol(store: Store, folders: Folders): { report: ProtocolReport; edits: Edit[] } {
  const files = instructionFiles(store, []);
  const holder = files.find(({ text }) => PROTOCOL_HEADING.test(text));
  if (holder) return { report: { status: "present", file: shownPath(store, holder.path) }, edits: [] };
  if (!files[0]) return { report: { status: "no-file" }, edits: [] };

  const file = shownPath(store, destinationOf(files[0], files).path);
  const protocol = fromTemplate("protocol.md", { ...folders });
  return { report: { status: "added", file }, edits: [{ file, change: (text = "") => appended(text, protocol) }] };
}

/** A file that imports another host's, or only points elsewhere, passes the protocol on: more agents read it there. */
function destinationOf(file: InstructionFile, others: InstructionFile[]): InstructionFile {
  const rest = others.filter((other) => other !== file);
  const imported = rest.filter(({ path }) => file.imports.includes(path) && !WRITTEN_FOR_PEOPLE.test(basename(path)));
  const next = imported.find(({ isEntry }) => isEntry) ?? (file.isPointer ? imported[0] : undefined);
  return next ? destinationOf(next, rest) : file;
}
