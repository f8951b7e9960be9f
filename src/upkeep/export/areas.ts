// What an export holds, and under which names.
import * as v from "valibot";
import { decode } from "../../store/encoding.ts";
import { quietly } from "../../store/errors.ts";
import { privateFile } from "../../store/state-files.ts";
import type { Store } from "../../store/store.ts";
import { bytesInKind } from "../../store/write-file.ts";

export const MANIFEST = "carryover-export.json";

/** What import reads of it. A zip that was made by hand has none, and a damaged part costs only itself. */
export const MANIFEST_SCHEMA = v.object({
  version: v.optional(v.number(), 0),
  /** What the two folders were called, since links name them. */
  folders: v.fallback(v.record(v.string(), v.string()), {}),
  /** When each file was last changed, in milliseconds: a zip's own times have no zone. */
  modified: v.fallback(v.record(v.string(), v.fallback(v.number(), 0)), {}),
});

export type ZipManifest = v.InferOutput<typeof MANIFEST_SCHEMA>;

/** A folder at the top of the zip. */
export interface Area {
  name: string;
  root: string;
  isPrivate: boolean;
}

/** The area that is packed only when it is asked for by name. */
export const CONVERSATIONS = "conversations";
export const JOURNAL = /^(?:memory\/)?journal\//;
const TEXT = /\.(?:md|markdown|txt|csv|canvas|svg)$/i;
const ATTACHMENT = /\.(?:png|jpe?g|gif|webp|pdf)$/i;

export function areasOf({ paths, project }: Store): Area[] {
  return [
    { name: "memory", root: paths.memory, isPrivate: false },
    { name: "wiki", root: paths.wiki, isPrivate: false },
    { name: "local", root: paths.local, isPrivate: true },
    { name: "user", root: paths.user, isPrivate: true },
    { name: "skills", root: paths.skills, isPrivate: true },
    { name: "journal", root: privateFile(project, "journal"), isPrivate: true },
    { name: CONVERSATIONS, root: privateFile(project, "conversations"), isPrivate: true },
  ];
}

/** Notes and what they embed. Nothing that a tool would run travels with them. */
export function isCarried(name: string): boolean {
  return TEXT.test(name) || ATTACHMENT.test(name);
}

export function quotesPrompts(name: string): boolean {
  return JOURNAL.test(name) || name.startsWith("memory/session-bridge");
}

/** A text file after `change`. If that changes nothing, these are the same bytes. */
export function withText(name: string, bytes: Buffer, change: (text: string) => string): Buffer {
  if (!TEXT.test(name)) return bytes;
  const before = decode(bytes, name);
  const changed = change(before.text);
  return changed === before.text ? bytes : bytesInKind(changed, before);
}

/** Named as text, and in no encoding: it can be neither redacted nor merged. */
export function isGarbled({ name, bytes }: { name: string; bytes: Buffer }): boolean {
  return TEXT.test(name) && !quietly(() => decode(bytes));
}
