// The journal: a file a day, and in it a block for each session.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { addToSection } from "../../store/add-to-section.ts";
import { CarryoverError } from "../../store/errors.ts";
import { renamePath } from "../../store/held-files.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import { assertOurs, updateFile, type Store } from "../../store/store.ts";
import { daysBetween } from "../../text/dates.ts";
import { unique } from "../../text/strings.ts";
import { isEmpty, type SessionRecord } from "../record/record.ts";
import { withBlock, withoutBlock } from "./place-block.ts";
import { renderBlock } from "./render-block.ts";

const DAY_FILE = /^(\d{4}-\d\d-\d\d)\.md$/;

export function writeJournal(store: Store, folder: string, record: SessionRecord, day: string): void {
  updateDay(store, folder, day, (text) =>
    isEmpty(record) ? withoutBlock(text, record.id) : withBlock(text, record, renderBlock(record, day)),
  );
}

/** Keeps hand-written lines that no longer fit in the bridge. */
export function moveToJournal(store: Store, folder: string, lines: { heading: string; text: string }[]): void {
  updateDay(store, folder, store.today, (text) => {
    const present = new Set(text.split("\n"));
    const added = lines.filter((line) => !line.text.split("\n").every((one) => present.has(one)));
    return unique(added.map(({ heading }) => heading)).reduce((day, heading) => {
      const own = added.filter((line) => line.heading === heading).map((line) => line.text);
      return addToSection(day, { heading: `From the bridge: ${heading || "Notes"}` }, own);
    }, text);
  });
}

function updateDay(store: Store, folder: string, day: string, change: (text: string) => string): void {
  const current = join(folder, `${day}.md`);
  const isNew = !statOf(current);
  const path = isNew && isOld(store, day) ? join(folder, "archive", `${day}.md`) : current;
  const blank = `---\ntype: journal\ndate: ${day}\n---\n\n# Journal ${day}\n`;
  try {
    updateFile(store, path, (text) => change(text ?? blank), { rebuildable: true });
  } catch (error) {
    // A day that leads out, is too large, is no file or does not decode must not stop the handoff.
    const home = privateFile(store.project, "journal");
    if (!(error instanceof CarryoverError) || folder === join(home, "archive")) throw error;
    return updateDay(store, folder === home ? join(home, "archive") : home, day, change);
  }
  if (isNew) archiveJournal(store, folder);
}

/** Moves old days whole. Where a day of the same name is there already, this one gets a number. */
export function archiveJournal(store: Store, folder: string): void {
  const archive = join(folder, "archive");
  for (const day of namesIn(folder).flatMap((name) => DAY_FILE.exec(name)?.[1] ?? [])) {
    if (!isOld(store, day)) continue;
    assertOurs(store, archive);
    mkdirSync(archive, { recursive: true });
    let target = join(archive, `${day}.md`);
    for (let number = 2; statOf(target); number++) target = join(archive, `${day}-${number}.md`);
    renamePath(join(folder, `${day}.md`), target);
  }
}

function isOld({ today, config }: Store, day: string): boolean {
  return daysBetween(day, today) > config.caps.journalDays;
}
