// Adds to a conversation's file. What is there stays as it is, so hand edits do.
import { readText } from "../store/read-file.ts";
import { updateFile, type Store } from "../store/store.ts";
import { readPage, textOf, withFields } from "../text/front-matter.ts";
import { joined } from "../text/strings.ts";
import { conversationFile, filesOfSession } from "./files.ts";
import type { Addition, Rewind } from "./gather.ts";
import { contentOf, headingOf, lastTurnIn, turnsIn } from "./page.ts";
import { isRepeat, requestIn, type Passage, type Turn } from "./turn.ts";

/** What a conversation's front matter says of it. */
export interface Head {
  /** The number of its latest turn, even if that has been erased. */
  turns: number;
  /** The time of the latest event that it holds. */
  updated: number;
}

/** Past this, the next turn starts a new file. */
const PART_BYTES = 1024 * 1024;

export function headOf(store: Store, session: string): Head {
  const file = filesOfSession(store, session).at(-1);
  return headIn((file && readText(file)) ?? "");
}

function headIn(text: string): Head {
  const { fields } = readPage(text);
  const last = lastTurnIn(text.split("\n"));
  return {
    turns: Math.max(Number(textOf(fields.turns)) || 0, last?.number ?? 0),
    updated: Date.parse(textOf(fields.updated) ?? "") || (last?.at ?? 0),
  };
}

/** `until` is the time of the latest event among the additions. Gives the new `updated`, if anything was added. */
export function appendTo(
  store: Store,
  session: string,
  host: string,
  additions: Addition[],
  until: number,
): number | undefined {
  let waiting = additions;
  let turns = 0;
  let updated: number | undefined;
  for (let part = Math.max(1, filesOfSession(store, session).length); waiting.length > 0; part++) {
    const [left, turnsBefore] = [waiting, turns];
    // It runs again if the file is edited meanwhile.
    const change = (before = ""): string | undefined => {
      waiting = [...left];
      const head = headIn(before);
      const page = new Page(before || withFields("", { session, host }), Math.max(turnsBefore, head.turns));
      while (waiting[0] && (page.bytes < PART_BYTES || "rewind" in waiting[0])) page.add(waiting.shift() as Addition);
      turns = page.turns;
      if (turns === 0 || page.text() === before) return undefined;
      const next = waiting[0] && "turn" in waiting[0] ? waiting[0].turn.at - 1 : until;
      updated = Math.max(head.updated, next, page.open?.at ?? 0);
      return withFields(page.text(), { turns: String(turns), updated: new Date(updated).toISOString() });
    };
    updateFile(store, conversationFile(store, session, part), change, { mode: 0o600 });
  }
  return updated;
}

class Page {
  bytes: number;
  private readonly lines: string[];
  /** The turn that more can be added to. */
  open?: Turn;

  constructor(
    text: string,
    public turns: number,
  ) {
    this.bytes = Buffer.byteLength(text);
    this.lines = text.trimEnd().split("\n");
    const last = lastTurnIn(this.lines);
    this.open = last?.number === turns ? last : undefined;
  }

  text(): string {
    return `${this.lines.join("\n")}\n`;
  }

  add(addition: Addition): void {
    if ("rewind" in addition) return this.takeBack(addition.rewind);
    const { turn, goesOn } = addition;
    // Where the place in a transcript was lost, its last kept turn may come again.
    const isAgain = this.open?.at === turn.at && requestIn(this.open) === requestIn(turn);
    const open = goesOn || isAgain ? this.open : undefined;
    const isNew = (passage: Passage): boolean => !open?.passages.some((said) => isRepeat(said, passage));
    const content = contentOf({ ...turn, passages: turn.passages.filter(isNew) });
    if (content === "") return;
    this.open = open ?? { ...turn, number: ++this.turns };
    const written = joined([!open && headingOf(this.open), content], "\n\n");
    for (const line of ["", ...written.split("\n")]) this.lines.push(line);
    this.bytes += Buffer.byteLength(written);
  }

  private takeBack({ prompt = "", since, after, isMisfiled }: Rewind): void {
    const turns = turnsIn(this.lines).filter(({ takenBack }) => !takenBack);
    const opening = prompt.slice(0, 60);
    const isNamed = (turn: Turn): boolean =>
      since === undefined ? requestIn(turn).startsWith(opening) : turn.at === since;
    const first = after === undefined ? turns.findLastIndex(isNamed) : turns.findIndex(({ at }) => at > after);
    if (first < 0) return;
    if (isMisfiled) return this.eraseFrom(turns[first]?.start);
    for (const turn of turns.slice(first)) this.lines[turn.start] = headingOf({ ...turn, takenBack: true });
  }

  private eraseFrom(line = this.lines.length): void {
    this.lines.length = line;
    while (this.lines.at(-1) === "") this.lines.pop();
    this.open = undefined;
  }
}
