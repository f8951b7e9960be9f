import { filesOfSession } from "../../conversations/files.ts";
import { readKnownErrors, writeKnownErrors } from "../../handoff/journal/known-errors.ts";
import { findBlock, withoutBlock } from "../../handoff/journal/place-block.ts";
import { removeRecord } from "../../handoff/record/record-files.ts";
import type { SessionRecord } from "../../handoff/record/record.ts";
import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import { sessionsFolder } from "../../notes/change.ts";
import { updateForgotten } from "../../notes/forgotten.ts";
import { removeNote } from "../../notes/write/amend.ts";
import { forgetInjections } from "../../sessions/injections.ts";
import { readFile, updateFile, type Store } from "../../store/store.ts";
import { dropCatalogues, journalFiles, markdownIn, strike } from "./traces.ts";
import { rmSync } from "node:fs";

export function eraseSession(store: Store, id: string, record?: SessionRecord): void {
  const until = Math.max(store.machine.now().getTime(), record?.updatedAt ?? 0);
  updateForgotten(store, (forgotten) => void (forgotten.sessions[id] = until));
  removeRecord(store, id);
  for (const file of filesOfSession(store, id)) rmSync(file);
  forgetInjections(store, id);
  const errorsOfOthers = readKnownErrors(store).filter(({ session }) => session !== id);
  writeKnownErrors(store, errorsOfOthers);
  for (const day of journalDaysOf(store, id)) updateFile(store, day, (text = "") => withoutBlock(text, id));
  for (const page of markdownIn(sessionsFolder(store)))
    updateFile(store, page, (text) => text?.replace(new RegExp(`^- [\\d-]+: Session ${id},.*\\n`, "m"), ""));
  const candidates = withCatalogue(store, (catalogue) => catalogue.find(KEYS.candidate));
  for (const candidate of candidates.filter(({ source }) => source?.includes(id))) removeNote(store, candidate);
  // Sessions that took up its work quote its goal.
  strike(store, [], (other) => {
    if (other.follows?.id !== id) return;
    other.follows = undefined;
    for (const request of other.requests)
      if (request.refersTo === "handoff") request.refersTo = request.about = undefined;
  });
  dropCatalogues(store, false);
}

export function journalDaysOf(store: Store, id: string): string[] {
  return journalFiles(store).filter((day) => findBlock((readFile(store, day) ?? "").split("\n"), id));
}
