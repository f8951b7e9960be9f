// Agents without Carryover go by the section that an entry stands in, so that must agree with its standing.
import { notesIn } from "../../notes/catalogue/files.ts";
import type { Note } from "../../notes/note.ts";
import { PAST_RULES } from "../../notes/read/lists.ts";
import { hasEnded } from "../../notes/status.ts";
import { truthOf } from "../../notes/truth.ts";
import { standsInForce, supersedeNote, takeOutOfForce } from "../../notes/write/end.ts";
import { problemAt, type Problem } from "./rule.ts";
import { awaitsFold, type MemorySnapshot } from "./snapshot.ts";

const LISTS = ["memory/MEMORY.md", "memory/pitfalls.md"];

export function misplacedEntries(memory: MemorySnapshot): Problem[] {
  const { store, tree, notes } = memory;
  return LISTS.flatMap((name) => tree.get(name) ?? []).flatMap(({ source, path, text, fixable }) => {
    const known = new Map(notes.filter((note) => note.path === path).map((note) => [note.id, note]));
    // Of an entry that a merge has doubled, the catalogue has only the copy that has ended.
    const entries = source.layout.writable ? notesIn(source, path, store.redact(text)) : [];
    return entries.flatMap((entry) => {
      const note = known.get(entry.id);
      if (!note || !standsInForce(store, entry)) return [];
      const fix = endingFix(memory, { ...note, slot: entry.slot }, note);
      const place = entry.section ? `under "${entry.section}"` : "among the rules";
      const binds = `${note.id} has ended, but stands ${place}, where agents without Carryover take it to hold.`;
      if (fix) return { ...problemAt(entry, binds), fix: fixable ? fix : undefined };
      const holds = `${note.id} stands ${place}, but has not ended. Move it up, or run \`carryover edit ${note.id} --retire\`.`;
      return entry.section === PAST_RULES ? problemAt(entry, holds) : [];
    });
  });
}

/** Nothing for an entry that holds for the team, even if a private note has replaced it. */
function endingFix(memory: MemorySnapshot, entry: Note, note: Note): Problem["fix"] {
  const { store, catalogue } = memory;
  if (hasEnded(note)) return () => takeOutOfForce(store, entry);
  const successor = truthOf(catalogue, note).replacedBy.find(
    ({ scope, path }) => scope === "project" && !awaitsFold(memory, path),
  );
  return successor && (() => supersedeNote(store, entry, successor.id));
}
