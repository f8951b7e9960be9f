import { isLive } from "../handoff/record/activity.ts";
import { SECTIONS, type SectionName } from "../handoff/record/item.ts";
import { itemsOf, fixLine } from "../handoff/record/items.ts";
import { readRecord } from "../handoff/record/record-files.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import type { Store } from "../store/store.ts";
import { momentOf } from "../text/dates.ts";
import { joined } from "../text/strings.ts";
import { withWordsRevised } from "../upkeep/revise-history.ts";

/** Programs that read the JSON know only the sections that were released with it. */
const JSON_SECTIONS: Partial<Record<SectionName, SectionName>> = { choices: "corrections", plan: "discoveries" };

/** A pattern that was added to `redact` since it was written covers it too. */
export function shownRecord(store: Store, id: string): SessionRecord | undefined {
  const record = readRecord(store, id);
  return record && withWordsRevised(record, store.redact);
}

export function showSession(record: SessionRecord): { json: object; text: string } {
  const { id, host, branch, worktree, startedAt, updatedAt, transcript, fixes, files, commits } = record;
  const running = isLive(record);
  const items = itemsOf(record, { running, whole: true });
  const textsIn = (name: string): string[] => items.flatMap(({ section, text }) => (section === name ? [text] : []));
  const listed = (heading: string, lines: string[]): string | false =>
    lines.length > 0 && `## ${heading}\n- ${lines.join("\n- ")}`;

  const span = `${momentOf(startedAt)} to ${momentOf(updatedAt)}`;
  const facts = [span, host, branch && `branch ${branch}`, worktree && `worktree ${worktree}`, running && "still open"];
  const text = [
    `# Session ${id}\n${joined(facts, ", ")}`,
    ...Object.entries(SECTIONS).map(([name, heading]) => listed(heading, textsIn(name))),
    listed("Fixed Errors", fixes.map(fixLine)),
    transcript && `Transcript: ${transcript}`,
  ];
  const json = {
    id,
    kind: "session",
    host,
    branch,
    started: new Date(startedAt).toISOString(),
    updated: new Date(updatedAt).toISOString(),
    transcript,
    files: files.map(({ path }) => path),
    commits: commits.map(({ sha, subject }) => ({ sha, subject })),
    items: items.map(({ section, text: line }) => ({ section: JSON_SECTIONS[section] ?? section, text: line })),
  };
  return { json, text: joined(text, "\n\n") };
}
