// Puts a session's block into a day's text, around what was edited there by hand.
import { addToGroup } from "../../text/collections.ts";
import { sectionsOf, chaptersOf, type Section } from "../../text/markdown.ts";
import type { SessionRecord } from "../record/record.ts";
import { lineHash, readStamp, stampLine } from "../record/stamp.ts";
import type { Block } from "./render-block.ts";

/** Where a session's block is in a day's lines: from its title to the next title. */
export function findBlock(lines: string[], id: string): [start: number, end: number] | undefined {
  const chapters = chaptersOf(sectionsOf(lines), 1, 2);
  const stamp = lines.findIndex((line) => readStamp(line)?.id === id);
  // A request may name another session, so only a title's last id is its own.
  const isOwn = ({ heading }: Section): boolean => heading.match(/\(s-\w{6}\)/g)?.at(-1) === `(${id})`;
  const stamped = chapters.findLast(({ start }) => start <= stamp);
  const own = chapters.find(isOwn) ?? stamped;
  return own && [own.start - 1, Math.max(own.end, stamped?.end ?? 0)];
}

/** Replaces a session's block. Lines that someone added to it stay, and those that they deleted stay deleted. */
export function withBlock(text: string, { id, updatedAt }: SessionRecord, { title, sections }: Block): string {
  const lines = text.trimEnd().split("\n");
  const [start, end] = findBlock(lines, id) ?? [lines.length, lines.length];
  const old = lines.slice(start, end);
  const stampAt = old.findIndex((line) => readStamp(line)?.id === id);
  const wanted = [title, ...[...sections.values()].flat()];
  const written = new Set(readStamp(old[stampAt] ?? "")?.hashes ?? wanted.map(lineHash));
  const present = new Set(old.map(lineHash));

  const isDeleted = (line: string): boolean =>
    stampAt >= 0 && written.has(lineHash(line)) && !present.has(lineHash(line));
  const merged = new Map([...sections].map(([heading, own]) => [heading, own.filter((line) => !isDeleted(line))]));
  const inner = old.slice(1, stampAt < 0 ? undefined : stampAt);
  const isHand = (line = ""): boolean =>
    line.trim() !== "" && !written.has(lineHash(line)) && !wanted.includes(line) && !line.startsWith("### ");
  let heading = "";
  inner.forEach((line, index) => {
    if (line.startsWith("### ")) heading = line.trim();
    const isKept = line.trim() ? isHand(line) : isHand(inner[index - 1]) && isHand(inner[index + 1]);
    if (isKept) addToGroup(merged, heading, line);
  });

  const body = [...merged].flatMap(([name, own]) => (own.length > 0 ? ["", ...(name ? [name, ""] : []), ...own] : []));
  const ownTitle = stampAt >= 0 && old[0] && !written.has(lineHash(old[0])) ? old[0] : title;
  const before = lines.slice(0, start).join("\n").trimEnd();
  const after = [...(stampAt < 0 ? [] : old.slice(stampAt + 1)), ...lines.slice(end)].join("\n").trim();
  return `${[before, [ownTitle, ...body].join("\n"), stampLine(id, updatedAt, wanted), after].filter(Boolean).join("\n\n")}\n`;
}

export function withoutBlock(text: string, id: string): string {
  const lines = text.split("\n");
  const [start = 0, end = 0] = findBlock(lines, id) ?? [];
  const rest = lines.toSpliced(start, end - start);
  return `${rest.join("\n").trimEnd()}\n`;
}
