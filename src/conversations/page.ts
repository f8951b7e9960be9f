// A conversation as Markdown. All words are block quotes, so that none can pass for a turn or a speaker.
import { readPage, textOf } from "../text/front-matter.ts";
import type { Span } from "../text/markdown.ts";
import { code, joined, quoted, unique } from "../text/strings.ts";
import { emptyTurn, type Passage, type Turn } from "./turn.ts";

/** A turn with its lines in the file, from 0. The first is its heading. */
export type WrittenTurn = Turn & Span;

const HEADING = /^##\s+Turn\s+(\d{1,9}),\s+([^\s,]+)(?:,\s+on\s+(\S+?))?(,\s+taken back)?\s*$/;
const SPEAKER = /^((?:User|Agent|Plan)(?:, .*)?):\s*$/;
const DEED = /^[-*] (Edited|Committed|Passed|Failed): (.*)/;
const COMMIT = /^(?:([\da-f]{7,40}) )?"(.*)"\s*$/;
/** As `code` writes it. */
const CODE = /`` (.+?) ``|`([^`]+)`/g;

export function hostIn(text: string): string | undefined {
  return textOf(readPage(text.slice(0, 1000)).fields.host);
}

export function headingOf({ number, at, branch, takenBack }: Turn): string {
  const facts = [new Date(at).toISOString(), branch && `on ${branch}`, takenBack && "taken back"];
  return `## Turn ${number}, ${joined(facts, ", ")}`;
}

/** All of a turn but its heading. More of the same form can follow it. */
export function contentOf({ passages, files, commits, passed, failed }: Turn): string {
  const said = passages.map(({ speaker, text }) => `${speaker}:\n${text.replace(/^(?=.)/gm, " ").replace(/^/gm, ">")}`);
  const listed = (label: string, items: string[]): string | false =>
    items.length > 0 && `- ${label}: ${items.map(code).join(", ")}`;
  const deeds = [
    listed("Edited", files),
    ...commits.map(({ sha, subject }) => `- Committed: ${joined([sha, quoted(subject)], " ")}`),
    listed("Passed", passed),
    listed("Failed", failed),
  ];
  return joined([...said, joined(deeds)], "\n\n");
}

/** The turns from a line on. What someone has typed between the quotes counts as words too. */
export function turnsIn(lines: string[], from = 0): WrittenTurn[] {
  const turns: WrittenTurn[] = [];
  for (let index = from; index < lines.length; index++) {
    const line = lines[index] as string;
    const [, number, time = "", branch, takenBack] = (line.startsWith("##") && HEADING.exec(line)) || [];
    if (number) {
      const known = { number: Number(number), takenBack: takenBack ? true : undefined, start: index, end: index };
      turns.push({ ...emptyTurn(Date.parse(time) || (turns.at(-1)?.at ?? 0), branch), ...known });
    }
    const turn = turns.at(-1);
    if (turn && !number) addLine(turn, line);
    if (turn) turn.end = index + 1;
  }
  for (const passage of turns.flatMap(({ passages }) => passages)) passage.text = passage.text.trim();
  return turns;
}

export function lastTurnIn(lines: string[]): WrittenTurn | undefined {
  const start = lines.findLastIndex((line) => HEADING.test(line));
  return start < 0 ? undefined : turnsIn(lines, start)[0];
}

function addLine(turn: Turn, line: string): void {
  const isQuote = line.startsWith(">");
  const speaker = isQuote ? undefined : SPEAKER.exec(line)?.[1];
  const [, deed, done = ""] = (!isQuote && DEED.exec(line)) || [];
  if (speaker) turn.passages.push({ speaker, text: "" });
  else if (deed) addDeed(turn, deed, done);
  else if (line.trim() || turn.passages.length > 0) {
    if (turn.passages.length === 0) turn.passages.push({ speaker: "User", text: "" });
    (turn.passages.at(-1) as Passage).text += `${isQuote ? line.slice(line[1] === " " ? 2 : 1) : line}\n`;
  }
}

function addDeed(turn: Turn, label: string, done: string): void {
  const items = [...done.matchAll(CODE)].map(([, ticked, plain = ""]) => ticked ?? plain);
  if (label === "Edited") turn.files = unique([...turn.files, ...items]);
  else if (label === "Committed") {
    const [, sha, subject = done] = COMMIT.exec(done) ?? [];
    turn.commits.push({ sha, subject });
  } else {
    const others = (commands: string[]): string[] => commands.filter((command) => !items.includes(command));
    [turn.passed, turn.failed] = [others(turn.passed), others(turn.failed)];
    turn[label === "Passed" ? "passed" : "failed"].push(...items);
  }
}

/** A conversation's text without some of its turns. */
export function withoutTurns(text: string, isErased: (turn: Turn) => boolean): string {
  const lines = text.split("\n");
  const erased = turnsIn(lines).filter(isErased);
  for (const { start, end } of erased.reverse()) lines.splice(start, end - start);
  return erased.length > 0 ? `${lines.join("\n").trimEnd()}\n` : text;
}
