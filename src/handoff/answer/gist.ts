// An answer in a sentence or two, without its pleasantries.
import { sentencesOf } from "../../text/sentences.ts";
import { clip } from "../../text/strings.ts";
import { opensWith, worded } from "../../wording/phrases.ts";
import type { Line } from "./lines.ts";
import { hasOnlyWordsOf } from "./only-words.ts";

const GIST_LENGTH = 280;
const ENOUGH_GIST = 110;
const SHORTEST_GIST = 30;
const ITEM_LENGTH = 100;
const LONGEST_FILLER = 140;
const COMMIT_OR_COMMAND = /`[0-9a-f]{7,40}`|`\w+ (?:run )?(?:test|build|vet|lint)\b[^`]*`/g;

/** The opening prose. A list counts only where that prose leads up to it, and then by its items' labels. */
export function gistOf(lines: Line[]): string | undefined {
  const said: string[] = [];
  const length = (): number => said.join(" ").length;
  const leadsOn = (): boolean => /[:：]$/.test(said.at(-1) ?? "");
  for (const [index, line] of lines.entries()) {
    const isLeadIn = said.length === 0 || leadsOn();
    if (line.kind !== "prose" && !isLeadIn && length() >= SHORTEST_GIST) break;
    if (line.kind === "heading") continue;
    if (line.kind === "bullet") {
      said.push(listGist(lines.slice(index), GIST_LENGTH - length()));
      break;
    }
    const sentences = sentencesOf(line.text)
      .map(withoutPleasantry)
      .filter((sentence) => !isFiller(sentence));
    for (const sentence of sentences) {
      if (length() < ENOUGH_GIST || length() + sentence.length <= GIST_LENGTH) said.push(sentence);
    }
    // What a lead-in points at was code or a table.
    if (line.beforeCode && said.length > 1 && leadsOn()) said.pop();
    if (length() >= ENOUGH_GIST && !leadsOn()) break;
  }
  if (said.length > 1 && leadsOn()) said.pop();
  return clip(said.join(" ").replace(/:$/, "."), GIST_LENGTH) || undefined;
}

function listGist([first, ...rest]: Line[], room: number): string {
  const end = rest.findIndex(({ kind, indent }) => kind !== "bullet" && indent === 0);
  const items = [first, ...rest.slice(0, end < 0 ? undefined : end)].filter((line) => line?.indent === first?.indent);
  const texts = items.map((line) => (line?.text ?? "").replace(/^\[x\] ?/i, "").replace(/[.:：]$/, ""));
  const labels = texts.map((text) => clip(labelOf(text), ITEM_LENGTH));
  const whole = texts.join("; ");
  return clip(whole.length <= room ? whole : labels.join("; "), Math.max(room, ITEM_LENGTH));
}

/** An item up to its first colon, dash or full stop outside code. */
function labelOf(item: string): string {
  const masked = item.replace(/`[^`]+`/g, (span) => "x".repeat(span.length));
  return item.slice(0, /^\S+ .{4,}?(?=: | [-—–] |\. )/.exec(masked)?.[0].length);
}

/** A question, a courtesy, or a report of what the transcript itself shows, such as "All 12 tests pass". */
export function isFiller(sentence: string): boolean {
  if (/[?？]$/.test(sentence) || opensWith(sentence, "emptySentence")) return true;
  const words = sentence.replace(COMMIT_OR_COMMAND, " ").replace(/\d+/g, " ");
  return words.length < LONGEST_FILLER && hasOnlyWordsOf(words, "routine", "chores", "steering");
}

export function withoutPleasantry(sentence: string): string {
  const opening = worded`^(?:${"pleasantry"}(?:[!.,:！。，]+| [-—–]|$)\s*)+`;
  const bare = sentence
    .replace(opening, "")
    .split(worded`${"needless"} `)
    .join("");
  return bare === sentence ? bare : bare.charAt(0).toUpperCase() + bare.slice(1);
}
