// What a session's block in the journal says.
import { clockOf, dayOf } from "../../text/dates.ts";
import { unique, quoted } from "../../text/strings.ts";
import { planLine } from "../record/account.ts";
import { isLive } from "../record/activity.ts";
import { headlineOf } from "../record/headline.ts";
import { choiceLine, errorLine, listFiles, openItemsOf, requestLine, commitLine, fixLine } from "../record/items.ts";
import { failedChecksOf, remarksOf, type RemarkKind, type SessionRecord } from "../record/record.ts";

const MOST_FILES = 60;

export interface Block {
  title: string;
  /** Lines by the heading that they stand under. Those above the first have an empty one. */
  sections: Map<string, string[]>;
}

export function renderBlock(record: SessionRecord, day: string): Block {
  const [start = record.startedAt, end = record.updatedAt] = record.days[day] ?? [];
  const title = `## ${clockOf(start)} ${headlineOf(record, 80)} (${record.id})`;
  const facts = [
    `Started ${clockOf(start)}, ended ${clockOf(end)}`,
    record.branch && `branch ${record.branch}`,
    record.host,
  ];
  const sections = new Map([["", [`${facts.filter(Boolean).join("; ")}.`]], ...Object.entries(linesOf(record, day))]);
  return { title, sections };
}

function linesOf(record: SessionRecord, day: string): Record<string, string[]> {
  // What a fork has copied is in the block of the session that it came from.
  const isOwn = ({ at }: { at: number }): boolean => dayOf(at) === day && at > (record.forkOf?.until ?? 0);
  const today = <T extends { at: number }>(items: T[]): T[] => items.filter(isOwn);
  const remarks = (kind: RemarkKind): string[] => remarksOf({ remarks: today(record.remarks) }, kind);
  const files = today(record.files).map(({ path }) => path);
  const open = day === dayOf(record.updatedAt) ? openItemsOf(record, { running: isLive(record) }) : [];
  const waiting = (isBegun: boolean): string[] =>
    open.flatMap(({ words, progress }) => (words !== undefined && Boolean(progress) === isBegun ? [words] : []));

  const sections = {
    Requests: today(record.requests)
      .filter(({ steering, answer, edits }) => !steering || (answer && edits > 0))
      .map((request) => `${requestLine(request)}${request.answer ? ` Agent said: ${quoted(request.answer)}` : ""}`),
    "Work Completed": [
      ...today(record.todos).flatMap(({ text, status }) => (status === "done" ? [text] : [])),
      ...remarks("done"),
      ...today(record.commits).map(commitLine),
      ...(files.length > 0 ? [`Edited: ${listFiles(files, MOST_FILES)}`] : []),
    ],
    "In Progress": waiting(true),
    "Decisions Made": [
      ...remarks("decision"),
      ...today(record.choices ?? []).map(choiceLine),
      ...today(record.requests).flatMap((request) => planLine(request) ?? []),
      ...today(record.decisions).map(({ text }) => `Agent said: ${quoted(text)}`),
    ],
    Challenges: [
      ...today(record.fixes).map(fixLine),
      ...today(failedChecksOf(record)).map((failure) => errorLine(record, failure)),
    ],
    Notes: [
      ...today(record.corrections).map(({ action, said }) => `${action}${said ? `: ${quoted(said)}` : ""}`),
      ...remarks("pitfall").map((text) => `Pitfall: ${text}`),
      ...remarks("discovery").map((text) => `Discovery: ${text}`),
    ],
    "Next Steps": waiting(false),
  };
  return Object.fromEntries(
    Object.entries(sections).map(([heading, lines]) => [`### ${heading}`, unique(lines).map((line) => `- ${line}`)]),
  );
}
