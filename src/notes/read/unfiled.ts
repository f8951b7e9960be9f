// An unfiled entry: one that waits in a file of its own to be taken into its list. Below the front matter it stands as
// it will there, under the same headings. The front matter names the list, and repeats the entry for older releases.
import { join } from "node:path";
import { listOf, readPage, textOf } from "../../text/front-matter.ts";
import type { Note } from "../note.ts";
import { firstRowOf } from "./domains.ts";
import type { SourceFile } from "./source.ts";

/** In memory/. */
export const UNFILED_FOLDER = "unfiled";

const TOP_LIST = /^(?:memory\/(?:MEMORY|pitfalls)|wiki\/(?:hot|hot-archive|index))\.md$/;
const INNER_LIST = /^wiki\/(?:(?:.*\/)?_(?:index|archive)|architecture\/implicit-contracts|domains\/.*)\.md$/;
const LEADS_OUT = /(?:^|[\\/])\.\.[\\/]/;

/** The files that git merges by keeping both sides, as `memory/NAME` or `wiki/NAME`. The log is only ever added to. */
export function isSharedList(name: string): boolean {
  return (TOP_LIST.test(name) || INNER_LIST.test(name)) && !LEADS_OUT.test(name);
}

/** The file as if it were that list, so that its entries get the ids which they have there. */
function asList(file: SourceFile, list: string): SourceFile {
  const [variant, ...rest] = list.split("/");
  return { ...file, source: { ...file.source, variant }, name: rest.join("/") };
}

/** Nothing if it is not such a file. */
export function readUnfiled(file: SourceFile, readList: (list: SourceFile) => Note[]): Note[] {
  const { fields, bodyLine } = readPage(file.text);
  const list = textOf(fields.list) ?? "";
  if (!isSharedList(list)) return [];
  const text = file.text.split("\n").fill("", 0, bodyLine).join("\n");
  const saved = Date.parse(textOf(fields.saved) ?? "") || 0;
  const line = Number(textOf(fields.line)) || undefined;
  const unfiled = { list, position: line ?? saved, replaces: listOf(fields.replaces_versions) };
  const title = textOf(fields.title);
  const entries = readList(asList({ ...file, text }, list))
    .filter(({ form }) => form !== "page")
    .map((note) => {
      const order = line ? note.order + (line - note.lines[0]) / 1000 : Math.max(saved, note.order);
      const stale = title && title !== note.title ? ["its front matter has another title, which is ignored"] : [];
      return { ...note, order, unfiled, warnings: [...note.warnings, ...stale] };
    });
  const domain = fields.new_domain && entries[0]?.domain;
  if (!domain) return entries;
  const registry = "memory/MEMORY.md";
  return [...entries, { ...firstRowOf(asList(file, registry), domain), unfiled: { ...unfiled, list: registry } }];
}

/** From `memory/NAME` or `wiki/NAME`. */
export function treePath({ paths }: { paths: Record<"memory" | "wiki", string> }, file: string): string {
  const [tree, ...rest] = file.split("/");
  return join(tree === "memory" ? paths.memory : paths.wiki, ...rest);
}

/** The file in which a note stands, or will once it is filed. */
export function listedPath(store: Parameters<typeof treePath>[0], { path, unfiled }: Note): string {
  return unfiled ? treePath(store, unfiled.list) : path;
}
