// Sorts a bridge's lines into those that Carryover wrote and those that someone else did.
import { readPage } from "../../text/front-matter.ts";
import { BULLET, closedFences, headingIn, isMergeMarker } from "../../text/markdown.ts";
import { meaningIn } from "../../wording/phrases.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { SECTIONS } from "../record/item.ts";
import { keyOf, type RemarkKind } from "../record/record.ts";
import { lineHash, readStamp, type Stamp } from "../record/stamp.ts";

export const ACTIVE_CHANGE = "Active Change";
export const READING_ORDER = "Next Session Start";
export const EARLIER = "Earlier Sessions";
export const OTHER_WORK = "Other Work";
export const NONE = "- (none)";
export const TITLE = "# Session Bridge";

/** Where each kind of remark stands. */
export const REMARK_SECTIONS: { kind: RemarkKind; heading: string }[] = [
  { kind: "goal", heading: SECTIONS.goal },
  { kind: "done", heading: SECTIONS.done },
  { kind: "next", heading: SECTIONS.waiting },
  { kind: "error", heading: SECTIONS.error },
  { kind: "pitfall", heading: SECTIONS.pitfalls },
  { kind: "discovery", heading: SECTIONS.discoveries },
];

export interface BridgeLine {
  /** Our name for the section, or the writer's own; empty above the first one. */
  heading: string;
  /** With the lines that continue it. */
  text: string;
}

export interface Bridge {
  /** With its fences; empty if there is none. */
  frontMatter: string;
  stamps: Stamp[];
  /** All that its Branch line says; empty if there is none. */
  branch: string;
  written: BridgeLine[];
  hand: BridgeLine[];
  /** The hash of every line. */
  present: Set<string>;
  /** It is in the middle of a merge, or its front matter is not closed. */
  broken: boolean;
}

const WAITING_ID = /^\W{0,4}\[w[a-z\d]{3}\] /;
const OUR_HEADINGS = [ACTIVE_CHANGE, READING_ORDER, ...Object.values(SECTIONS), EARLIER, OTHER_WORK];

/** `expected` stands in for the stamp where there is none. */
export function readBridge(text: string, expected: string[] = []): Bridge {
  const page = readPage(text);
  const lines = page.body.split("\n");
  const fenced = closedFences(lines);
  const stamps = lines.flatMap((line) => readStamp(line) ?? []);
  const ours = new Set(stamps.length > 0 ? stamps.flatMap(({ hashes }) => hashes) : expected);
  const hashes = lines.map(lineHash);
  const bridge: Bridge = {
    frontMatter: text.split("\n").slice(0, page.bodyLine).join("\n"),
    stamps,
    branch: /\*\*Branch\*\*: (.*)\n/.exec(text)?.[1] ?? "",
    written: [],
    hand: [],
    present: new Set(hashes),
    broken: page.broken || /^<{7} /m.test(text),
  };

  let heading = "";
  let open: BridgeLine | undefined;
  lines.forEach((line, index) => {
    const { heading: title, level } = (!fenced[index] && line.startsWith("#") && headingIn(line)) || {};
    const continues = (): boolean =>
      (fenced[index] && fenced[index - 1]) || /^\s/.test(line) || !(line.startsWith("#") || BULLET.test(line));
    if (title && level === 2) {
      heading = OUR_HEADINGS.includes(title) ? title : (meaningIn(title, "bridgeHeadings") ?? title);
      // A date in a heading says something about the lines under it.
      if (heading !== title && /\d/.test(title)) bridge.hand.push({ heading, text: `### ${title}` });
      open = undefined;
    } else if (heading === SECTIONS.done && WAITING_ID.test(line)) {
      // Moved here by hand, which closes it as a deletion would.
      bridge.present.delete(hashes[index] ?? "");
      bridge.hand.push((open = { heading, text: line }));
    } else if (!fenced[index] && ours.has(hashes[index] ?? "") && line.trim()) {
      bridge.written.push({ heading, text: line });
      open = undefined;
    } else if (readStamp(line) || (!fenced[index] && isFiller(line, heading))) {
      open = undefined;
    } else if (open && continues()) {
      open.text += `\n${line}`;
    } else {
      bridge.hand.push((open = { heading, text: line }));
    }
  });
  return bridge;
}

function isFiller(line: string, heading: string): boolean {
  if (["", TITLE, NONE].includes(line.trim()) || isPlaceholder(line) || isMergeMarker(line)) return true;
  return heading === ACTIVE_CHANGE && labelOf(line) === "branch";
}

/** `change` for `- **Change**: x`. */
export function labelOf(line: string): string | undefined {
  return /^\W{0,3}\*\*(\w+):?\*\*/.exec(line)?.[1]?.toLowerCase();
}

/** A hand-written line without its bullet, and without the id that it kept from before it was edited. */
export function handText({ text }: BridgeLine): string {
  return text.replace(BULLET, "").replace(/\[w[a-z\d]{3}\] /, "");
}

export function handKey(line: BridgeLine): string {
  return keyOf(handText(line));
}
