import { faultIn } from "../../import/zip.ts";
import type { Area } from "./area.ts";
import { conversations } from "./conversations.ts";
import { journal } from "./journal.ts";
import { index, notes, skills } from "./notes.ts";
import { records } from "./records.ts";

export const USER_AREAS = [notes, index];
export const PROJECT_AREAS = [notes, index, skills, conversations, journal, records];

/** A hidden file, or a name that means something else on Windows. */
const UNPORTABLE = /\/\.|[\\:]/;

/** Nothing for a name that may not travel. */
export function areaOf(name: string): Area | undefined {
  return faultIn(name) || UNPORTABLE.test(name) ? undefined : PROJECT_AREAS.find((area) => area.holds(name));
}
