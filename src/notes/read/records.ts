// A folder with a file for each decision, or for each problem that was solved.
import { firstDayIn, parseDay } from "../../text/dates.ts";
import { cellsOf } from "../../text/tables.ts";
import type { Note } from "../note.ts";
import { entryKey } from "./index-lines.ts";
import { LISTING, slotFor, unbriefed } from "./kinds.ts";
import { fileStem, pageNote } from "./page.ts";
import { endedBy, markIn } from "./past-marks.ts";
import { recordNumberOf } from "./record-numbers.ts";
import { unlessScaffolding } from "./scaffolding.ts";
import type { SourceFile } from "./source.ts";

/** Its table may be the only place that says a record was replaced. */
export const RECORD_INDEX = "README.md";
/** The first records that adr-tools, MADR and log4brains write by themselves. */
const ABOUT_RECORDS =
  /\b(?:record(?:ing)? architectur\w+ decisions|use (?:markdown )?(?:any|architectur\w+) decision records|use log4brains)/i;
const UNFILLED_TITLE = /^(?:adr[- ]?)?[\dnx]*[.: -]*(?:[[{<][^\]}>]*[\]}>][.: -]*)+$/i;

export function readRecord(written: SourceFile, kind: "decision" | "solution"): Note[] {
  return unlessScaffolding(written, (file) => {
    const date = firstDayIn(file.name) ?? parseDay(/^\d{8}(?=\D)/.exec(fileStem(file.name))?.[0] ?? "");
    const page = pageNote(file, { kind, date });
    // A `type` in such a folder is a category of its own scheme, such as "adr" or "logic-error".
    const note = { ...page, kind, slot: slotFor(kind), order: orderOf(page) };
    if (UNFILLED_TITLE.test(note.title)) return [{ ...note, ...LISTING, slot: undefined }];
    const row = file.index?.get(entryKey(file.name))?.description ?? "";
    const mark = cellsOf(row)
      .map((cell) => markIn(cell, "whole"))
      .find(Boolean);
    return [endedBy(ABOUT_RECORDS.test(note.title) ? unbriefed(note) : note, mark)];
  });
}

/** A file's time is only that of its checkout, so without a date its number says how new it is. */
function orderOf(note: Note): number {
  const number = recordNumberOf(note);
  if (number === undefined) return note.order;
  return (note.date ?? note.updated) ? note.order + number : number;
}
