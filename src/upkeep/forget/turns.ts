// Erases turns: from conversations, from every record that has them, and from all that was made of those.
import { basename } from "node:path";
import { sessionOfFile } from "../../conversations/files.ts";
import { withoutTurns } from "../../conversations/page.ts";
import { readBridge } from "../../handoff/bridge/read-bridge.ts";
import { readKnownErrors, writeKnownErrors } from "../../handoff/journal/known-errors.ts";
import { findBlock, withBlock } from "../../handoff/journal/place-block.ts";
import { renderBlock } from "../../handoff/journal/render-block.ts";
import { openingKeyOf } from "../../handoff/record/forgotten-turns.ts";
import { itemsOf } from "../../handoff/record/items.ts";
import { lineHash, readStamp } from "../../handoff/record/stamp.ts";
import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import { FORGOTTEN, rememberForgottenTurns } from "../../notes/forgotten.ts";
import { removeNote } from "../../notes/write/amend.ts";
import { unlist } from "../../notes/write/listings.ts";
import { privateFile } from "../../store/state-files.ts";
import { changing, removeFile, updateFile, type Store } from "../../store/store.ts";
import { writeState } from "../../store/write-file.ts";
import { textOf } from "../../text/front-matter.ts";
import { quotationReplacer, wordCountOf } from "../../text/quotations.ts";
import { unique } from "../../text/strings.ts";
import { historyFiles, type HistoryFile } from "../history-files.ts";
import {
  dropCatalogues,
  renderBridges,
  reviseState,
  stateFilesWithWords,
  withWordsRevised,
} from "../revise-history.ts";
import { isCopyOf, isSaidIn, type DoomedTurn } from "./doomed-turns.ts";
import { isWithin, recordsWithout, type RevisedRecord } from "./revised-records.ts";
import { sentencesIn } from "./sentences.ts";

interface Erasure {
  turns: DoomedTurn[];
  /** The session that goes as a whole, if one does. */
  session?: string;
  records: RevisedRecord[];
  /** The sessions that had any of it. */
  ids: string[];
  /** For the places that only quote those sessions. Elsewhere the same words are someone else's. */
  strike: (text: string) => string;
}

const ERASERS: Record<HistoryFile["kind"], (text: string, path: string, erasure: Erasure) => string> = {
  conversation(text, path, { turns }) {
    const session = sessionOfFile(path);
    return withoutTurns(text, (turn) =>
      turns.some((one) => (one.session === session ? one.from === turn.at : isCopyOf(one, turn))),
    );
  },
  journal: (text, path, erasure) => erasure.ids.reduce((day, id) => withBlockRevised(day, path, id, erasure), text),
  page(text, _path, { ids, session, strike }) {
    if (!ids.some((id) => text.includes(id))) return text;
    return strike(session ? text.replace(new RegExp(`^- [\\d-]+: Session ${session},.*\\n`, "m"), "") : text);
  },
  bridge(text, _path, erasure) {
    const outdated = new Set(isOutdated(text, erasure) ? readBridge(text).written.map((line) => line.text) : []);
    const lines = text.split("\n").filter((line) => !outdated.has(line));
    // With its stamp, each line that is gone would count as closed by hand.
    return outdated.size > 0 ? lines.filter((line) => !readStamp(line)).join("\n") : text;
  },
};

/** `spared` is what the session's other turns have said. */
export function eraseTurns(
  store: Store,
  turns: DoomedTurn[],
  { session, spared = "" }: { session?: string; spared?: string },
): void {
  const records = recordsWithout(store, turns, session);
  const said = [...turns.flatMap(({ words }) => sentencesIn(words)), ...records.flatMap(({ lost }) => lost)];
  const phrases = unique(said).filter((phrase) => wordCountOf(phrase) > 1 && !spared.includes(phrase));
  const ids = unique([session ?? turns.map((turn) => turn.session), records.map(({ before }) => before.id)].flat());
  const strike = quotationReplacer(phrases, () => FORGOTTEN);
  const erasure = { turns, session, records, ids, strike };

  const latestOf = (id: string): number => records.find(({ before }) => before.id === id)?.before.updatedAt ?? 0;
  rememberForgottenTurns(
    store,
    turns,
    ids.map((id) => [id, latestOf(id)]),
  );
  removeCandidates(store, erasure);
  eraseFromState(store, erasure);
  const live = renderBridges(store, (bridge) => isOutdated(bridge, erasure));
  // Conversations go last, so that a run which was cut short can be made again.
  for (const { store: there, path, kind } of historyFiles(store).reverse()) {
    if (kind === "conversation" && sessionOfFile(path) === session) removeFile(store, path);
    else if (!live.includes(path)) updateFile(there, path, (text = "") => ERASERS[kind](text, path, erasure));
  }
  dropCatalogues(store);
}

function removeCandidates(store: Store, { turns, session, ids }: Erasure): void {
  for (const candidate of withCatalogue(store, (catalogue) => catalogue.find(KEYS.candidate))) {
    const { source = "", fields, title } = candidate;
    const isQuoted = ids.some((id) => source.includes(id)) && isSaidIn(turns, textOf(fields.quote) ?? title);
    if (!isQuoted && !(session && source.includes(session))) continue;
    removeNote(store, candidate);
    unlist(store, candidate);
  }
}

function eraseFromState(store: Store, { turns, session, records, ids }: Erasure): void {
  // A host's memo may hold a whole prompt or command, by which it knows a later line.
  const isRequest = (text: string): boolean => turns.some(({ request }) => request === openingKeyOf(text));
  const blank = (text: string): string =>
    isSaidIn(turns, text) && (wordCountOf(text) > 1 || isRequest(text)) ? "" : text;
  for (const path of stateFilesWithWords(store)) {
    const id = basename(path, ".json");
    const after = records.find((record) => record.path === path)?.after;
    if (id === session) removeFile(store, path);
    else if (after)
      changing(store, path, () => writeState(path, { ...after, cursors: withWordsRevised(after.cursors, blank) }));
    else if (ids.includes(id)) reviseState(store, path, (reading) => withWordsRevised(reading, blank));
  }
  const known = readKnownErrors(store);
  const periodsOf = (id?: string): RevisedRecord["periods"] =>
    records.find(({ before }) => before.id === id)?.periods ?? [];
  const kept = known.filter(
    (one) => !(session && one.session === session) && !isWithin(periodsOf(one.session), one.at),
  );
  if (kept.length < known.length)
    changing(store, privateFile(store.project, "knownErrors"), () => writeKnownErrors(store, kept));
}

function withBlockRevised(text: string, path: string, id: string, { session, records, strike }: Erasure): string {
  const lines = text.split("\n");
  const [start, end] = (text.includes(id) && findBlock(lines, id)) || [];
  if (start === undefined || end === undefined) return text;
  const record = records.find(({ before }) => before.id === id)?.after;
  const day = basename(path).slice(0, "YYYY-MM-DD".length);
  if (record?.days[day]) return withBlock(text, record, renderBlock(record, day));
  // What someone wrote below the stamp is not the session's.
  const stamp = lines.findIndex((line) => readStamp(line)?.id === id);
  const block = lines.slice(start, stamp >= start ? stamp + 1 : end);
  const parts = [lines.slice(0, start), id === session ? [] : block.map(strike), lines.slice(start + block.length)];
  const texts = parts.map((part) => part.join("\n").replace(/^\n+/, "").trimEnd());
  return `${texts.filter(Boolean).join("\n\n")}\n`;
}

function isOutdated(bridge: string, { ids, records }: Erasure): boolean {
  const { present } = readBridge(bridge);
  const isShown = ({ before }: RevisedRecord): boolean =>
    itemsOf(before).some(({ text }) => present.has(lineHash(text)));
  return ids.some((id) => bridge.includes(id)) || records.some(isShown);
}
