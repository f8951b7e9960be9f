// Fits parts into a budget. Each first gets its share, so that no part can push out another; what is left over then
// goes to the parts in their order. Cuts fall between lines.
import type { Slot } from "../notes/note.ts";
import { sumOf } from "../text/collections.ts";
import { memoize } from "../text/strings.ts";
import { estimateTokens } from "../text/tokens.ts";

export interface Line {
  /** Without its marks. */
  heading: string;
  /** A label under the heading, shared with the lines around it. */
  label?: string;
  text: string;
  /** Takes the place of `text` if there is room. */
  longer?: string;
  /** The lowest is chosen first. Lines are shown in their own order. */
  rank?: number;
  /** What it is, for saying what was left out, such as "pitfall". */
  noun?: string;
  isNote?: boolean;
  /** The file that it is a line of, if it is no note by itself. */
  page?: string;
  /** Its note waits for the user's review. */
  isUnconfirmed?: boolean;
  /** It has an id by which it can be closed. */
  isWaiting?: boolean;
  /** That of the handoff's item which it gives. */
  key?: string;
  /** It tells of the session that leads. */
  isOfLead?: boolean;
  /** It is only the title of a note that has this slot. */
  titleFrom?: Slot;
  /** The note that the line gives whole, once it is at its longest. */
  noteId?: string;
}

export interface Part {
  name: string;
  slot?: Slot;
  /** Of the budget. */
  share: number;
  lines: Line[];
  /** It gets only what is left when all others are at their longest. */
  isSpare?: boolean;
  /** Where the rest of it is. */
  where?: string;
  /** How many were not even offered, by noun. */
  beyond?: Record<string, number>;
  /** Why it is empty or short, for `--explain`. */
  reason?: string;
}

export interface Size {
  tokens: number;
  bytes: number;
}

export interface FittedPart extends Part {
  /** Each with the text that it is shown in. */
  shown: Line[];
}

export function sizeOf(text: string): Size {
  return { tokens: estimateTokens(text), bytes: Buffer.byteLength(text) };
}

export function fit(parts: Part[], budget: Size): FittedPart[] {
  const measured = memoize(sizeOf);
  const shares = sumOf(parts, ({ share, lines }) => (lines.length > 0 ? share : 0));
  const used = { tokens: 0, bytes: 0 };
  const states = parts.map((part) => ({
    part,
    ranked: part.lines.toSorted((left, right) => (left.rank ?? 0) - (right.rank ?? 0)),
    chosen: new Map<Line, string>(),
    paid: new Set<string>(),
    size: { tokens: 0, bytes: 0 },
  }));

  const offer = (state: (typeof states)[number], portion: number, longer: boolean): void => {
    const { chosen, paid, size } = state;
    for (const line of state.ranked) {
      const old = chosen.get(line);
      const text = longer ? line.longer : line.text;
      if (text === undefined || (longer ? old !== line.text : old !== undefined)) continue;
      const label = `${line.heading}\n${line.label}`;
      const titles =
        (paid.has(line.heading) ? "" : `\n## ${line.heading}\n`) +
        (!line.label || paid.has(label) ? "" : `\n${line.label}\n`);
      const added = measured(`${titles}${text}\n`);
      const removed = measured(old === undefined ? "" : `${old}\n`);
      const more = { tokens: added.tokens - removed.tokens, bytes: added.bytes - removed.bytes };
      if (!hasRoom(used, more, 1) || !hasRoom(size, more, portion)) continue;
      grow(used, more);
      grow(size, more);
      paid.add(line.heading).add(label);
      chosen.set(line, text);
    }
  };
  const hasRoom = (size: Size, more: Size, portion: number): boolean =>
    size.tokens + more.tokens <= budget.tokens * portion && size.bytes + more.bytes <= budget.bytes * portion;
  const needed = states.filter(({ part }) => !part.isSpare);
  for (const state of needed) for (const longer of [false, true]) offer(state, state.part.share / shares, longer);
  for (const longer of [false, true]) for (const state of needed) offer(state, 1, longer);
  for (const state of states) if (state.part.isSpare) offer(state, 1, false);

  return states.map(({ part, chosen }) => shownAs(part, (line) => chosen.get(line)));
}

/** Every line at its longest, whatever that costs. */
export function whole(parts: Part[]): FittedPart[] {
  return parts.map((part) => shownAs(part, (line) => line.longer ?? line.text));
}

function shownAs(part: Part, textOf: (line: Line) => string | undefined): FittedPart {
  const shown = part.lines.flatMap((line): Line[] => {
    const text = textOf(line);
    const noteId = text === (line.longer ?? line.text) ? line.noteId : undefined;
    return text === undefined ? [] : [{ ...line, text, noteId }];
  });
  return { ...part, shown };
}

function grow(size: Size, more: Size): void {
  size.tokens += more.tokens;
  size.bytes += more.bytes;
}

export function renderLines(lines: Line[]): string {
  const texts = lines.map(({ heading, label, text }, index) => {
    const previous = lines[index - 1];
    if (previous?.heading !== heading) return `\n## ${heading}\n${label ? `${label}\n` : ""}${text}`;
    return previous.label === label ? text : `\n${label ? `${label}\n` : ""}${text}`;
  });
  return texts.join("\n");
}
