import { nameIn, noteNames } from "../../notes/catalogue/keys.ts";
import { phraseOf, refuse, updateForgotten } from "../../notes/forgotten.ts";
import type { Note } from "../../notes/note.ts";
import { amendNote, isWritable, removeNote } from "../../notes/write/amend.ts";
import { unlist } from "../../notes/write/listings.ts";
import type { Store } from "../../store/store.ts";
import { textOf } from "../../text/front-matter.ts";
import { unique } from "../../text/strings.ts";
import { dropCatalogues, strike } from "./traces.ts";

/** A shorter phrase occurs by chance. */
const SHORTEST_PHRASE = 8;
/** The turn in which an agent forgets a note mostly names it once more. */
const GRACE_MS = 10 * 60_000;

/** `earlier` and `later` are its neighbours in a chain of supersession. */
export function eraseNote(store: Store, note: Note, earlier: Note[], later: Note[]): void {
  const prose = note.body.split("\n").filter((line) => !line.startsWith("#"));
  const texts = [textOf(note.fields.quote) ?? "", note.title, ...prose.slice(0, 10)];
  const bare = texts.map((text) => text.trim().replace(/[.!。]$/, ""));
  const phrases = unique(bare.filter((text) => text.length >= SHORTEST_PHRASE));
  refuse(store, [note.title, note.id], note.scope === "user");
  const until = store.machine.now().getTime() + GRACE_MS;
  const hashed = phrases.map((phrase) => phraseOf(phrase, until));
  updateForgotten(store, (forgotten) => void forgotten.phrases.push(...hashed));
  closeChain(store, note, earlier, later);
  removeNote(store, note);
  unlist(store, note);
  strike(store, phrases);
  dropCatalogues(store, note.scope === "user");
}

/** What replaced a forgotten note now replaces what that one did. */
function closeChain(store: Store, gone: Note, earlier: Note[], later: Note[]): void {
  if (earlier.length === 0 || later.length === 0) return;
  const relinked = (references: string[], to: Note[]): string[] =>
    unique([...references.filter((one) => !noteNames(gone).includes(nameIn(one))), ...to.map(({ id }) => id)]);
  for (const note of later.filter(isWritable))
    amendNote(store, note, { updates: relinked(note.relations.updates, earlier) });
  for (const note of earlier.filter((one) => isWritable(one) && one.relations.supersededBy.length > 0))
    amendNote(store, note, { superseded_by: relinked(note.relations.supersededBy, later) });
}
