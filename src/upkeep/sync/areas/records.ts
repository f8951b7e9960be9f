import { basename } from "node:path";
import { laneOf } from "../../../handoff/record/lanes.ts";
import { pastRecordIds, recordFilesOf, recordsFolder } from "../../../handoff/record/record-files.ts";
import { isEmpty, type SessionRecord } from "../../../handoff/record/record.ts";
import { isRecord } from "../../../handoff/record/schema.ts";
import { forgottenUntil, withoutForgotten } from "../../../notes/forgotten.ts";
import { CarryoverError, quietly } from "../../../store/errors.ts";
import { isObject } from "../../../store/jsonc.ts";
import { namesIn } from "../../../store/read-file.ts";
import { compareText, unique } from "../../../text/strings.ts";
import { withoutPeriods } from "../../forget/revised-records.ts";
import { worktreeStores } from "../../history-files.ts";
import { withWordsRevised } from "../../revise-history.ts";
import type { Area } from "./area.ts";

const RECORD_FILE = /^sessions\/(s-[a-z0-9]{6})\.json$/;

/** What is true of one machine only, with the values that stand for it on the others. */
const OF_ONE_MACHINE = {
  worktree: "",
  process: undefined,
  ended: true,
  transcript: undefined,
  cursors: {},
  place: {},
  trail: undefined,
  sortsAt: undefined,
  instructions: [],
  deleted: undefined,
} satisfies Partial<SessionRecord>;

export const records: Area = {
  noun: "handoff",
  holds: (name) => RECORD_FILE.test(name),
  folder: recordsFolder,
  files(store, folder) {
    const past = pastRecordIds(store).map((id) => recordFilesOf(store, id)[1]);
    const paths = [...past, ...namesIn(folder).map((name) => recordFilesOf(store, basename(name, ".json"))[0])];
    const named = paths.map((path) => [`sessions/${basename(path)}`, path] as const);
    return new Map(named.filter(([name]) => RECORD_FILE.test(name)));
  },
  pathOf: (store, _folder, name) => recordFilesOf(store, basename(name, ".json"))[0],
  pack({ redact }, name, bytes) {
    const record = parsedRecord(bytes.toString());
    if (record?.id !== basename(name, ".json")) throw new CarryoverError("It is not the record of that session.");
    if (record.imported || isEmpty(record)) return undefined;
    return Buffer.from(written(withWordsRevised({ ...record, ...OF_ONE_MACHINE }, redact)));
  },
  unpack(store, text, old = "") {
    const [record, own] = [JSON.parse(text) as SessionRecord, parsedRecord(old)];
    if (own) {
      const kept = Object.keys(OF_ONE_MACHINE).map((field) => [field, own[field as keyof SessionRecord]]);
      return JSON.stringify({ ...record, ...Object.fromEntries(kept) });
    }
    const lanes = worktreeStores(store).map(laneOf);
    return JSON.stringify({
      ...record,
      worktree: lanes.find(({ branch }) => branch === record.branch)?.worktree ?? "",
    });
  },
  // Only one machine reads the transcript. Any may add a remark, close an item or settle an error.
  merge(newer, older) {
    const rivals = [newer, older].map((text) => JSON.parse(text) as SessionRecord);
    const [ahead, behind] = rivals.sort((left, right) => compareProgress(right, left)) as [
      SessionRecord,
      SessionRecord,
    ];
    const remarks = new Map([...behind.remarks, ...ahead.remarks].map((one) => [`${one.kind} ${one.text}`, one]));
    const isOpenInBoth = ({ at }: { at: number }): boolean =>
      compareProgress(ahead, behind) > 0 || behind.failures.some((failure) => failure.at === at);
    return written({
      ...ahead,
      updatedAt: Math.max(ahead.updatedAt, behind.updatedAt),
      days: { ...behind.days, ...ahead.days },
      failures: ahead.failures.filter(isOpenInBoth),
      remarks: [...remarks.values()].sort((left, right) => left.at - right.at),
      closed: unique([...ahead.closed, ...behind.closed]),
    });
  },
  withoutForgotten(forgotten, _name, text) {
    const record = parsedRecord(text);
    if (!record) return text;
    const until = forgottenUntil(forgotten, record.id);
    if (record.updatedAt <= until) return undefined;
    const periods = [{ session: record.id, from: 0, until }, ...forgotten.turns]
      .filter(({ session }) => session === record.id)
      .filter(({ from, until }) => [...record.requests, ...record.remarks].some(({ at }) => at >= from && at <= until));
    const rest = withoutPeriods(
      record,
      periods.map(({ from, until }) => [from, until]),
    );
    if (rest.follows && forgotten.sessions[rest.follows.id]) rest.follows = undefined;
    const revised = withWordsRevised(rest, (words) => withoutForgotten(forgotten, words, record.startedAt));
    return written(revised) === written(record) ? text : written(revised);
  },
};

function parsedRecord(text: string): SessionRecord | undefined {
  const data = quietly(() => JSON.parse(text) as unknown);
  return isRecord(data) ? data : undefined;
}

function compareProgress(one: SessionRecord, other: SessionRecord): number {
  const latest = ({ requests }: SessionRecord): number => requests.at(-1)?.at ?? 0;
  return latest(one) - latest(other) || one.toolCalls - other.toolCalls || Number(!one.turn) - Number(!other.turn);
}

/** The same record is the same bytes on every machine. */
function written(record: SessionRecord): string {
  const sorted = (value: object): object =>
    Object.fromEntries(Object.entries(value).sort(([left], [right]) => compareText(left, right)));
  return JSON.stringify(record, (_key, value: unknown) => (isObject(value) ? sorted(value) : value));
}
