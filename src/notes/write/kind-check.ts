// Any word may be a kind, so what is more likely a mistake has to be told from a kind of the user's own.
import { UsageError } from "../../store/errors.ts";
import { isSlip } from "../../text/slips.ts";
import { clip } from "../../text/strings.ts";
import { familyOf } from "../kind-families.ts";
import { isWorkingKind, KINDS } from "./kinds.ts";

const NAMES = KINDS.map(({ name }) => name);
const ONE_WORD = /^[^\s!-,./:-@[-^`{-~-][^\s!-,./:-@[-^`{-~]{0,29}$/;
const SHORTEST_ABBREVIATION = 3;

export function assertKind(typed: string, title: string): void {
  const kind = typed.toLowerCase();
  if (isKnown(kind)) return;
  const refusal = `"${clip(typed, 60)}" is not a kind of note`;
  const choice = `Use one of: ${NAMES.join(", ")}; or a word of your own.`;
  if (isKnown(title.toLowerCase()) || (!ONE_WORD.test(kind) && ONE_WORD.test(title)))
    throw new UsageError(`${refusal}. The kind comes first: carryover save ${title} ${JSON.stringify(typed)}`);
  if (!ONE_WORD.test(kind)) throw new UsageError(`${refusal}. ${choice}`);
  if (isWorkingKind(kind)) throw new UsageError(`${refusal} that can be saved: Carryover keeps it itself. ${choice}`);
  const meant = NAMES.find((name) => isMistypedFor(kind, name));
  if (meant) throw new UsageError(`${refusal}. Did you mean ${meant}? A kind of your own must differ more from that.`);
}

function isKnown(kind: string): boolean {
  return NAMES.includes(familyOf(kind));
}

function isMistypedFor(typed: string, name: string): boolean {
  const singular = typed.replace(/s$/, "");
  const letters = (word: string): string => [...word].sort().join("");
  const isCutShort = singular.length >= SHORTEST_ABBREVIATION && name.startsWith(singular);
  return isCutShort || isSlip(singular, name) || isSlip(typed, name) || letters(typed) === letters(name);
}
