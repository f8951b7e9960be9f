// An answer in a sentence or two, without its pleasantries.
import { clip } from "../../text/strings.ts";
import { sentencesOf } from "./claims.ts";
import type { Line } from "./lines.ts";

const GIST_LENGTH = 280;
const ENOUGH_GIST = 110;
const SHORTEST_GIST = 30;
const ITEM_LENGTH = 100;

const PLEASANTRY =
  /^(?:(?:perfect|excellent|great(?: question| idea| catch| news| point)?|good(?: question| idea| catch| news| point)?|awesome|wonderful|fantastic|brilliant|nice|sure|certainly|absolutely|of course|ok(?:ay)?|alright|all (?:done|set)|done|success|got it|you(?:'re| are) (?:absolutely |completely |totally )?(?:right|correct|welcome)|i apologi[sz]e[^.!]{0,60}|sorry[^.!]{0,60}|thanks?(?: you)?[^.!]{0,60}|好的|完美|太好了|没问题)(?:[!.,:！。，]+| [-—–]|$)\s*)+/i;
const EMPTY_SENTENCE =
  /^(?:let me know|.{0,80}\blet me summari[sz]e\b|feel free|hope this|happy to|if you(?:'d| would)? (?:need|have|want|like)|here(?:'s| is| are) (?:a |the )?(?:brief |quick |complete )?(?:summary|what)|let me (?:summari[sz]e|provide|create a summary|give)|summary\b.{0,20}$|now I have)/i;

/** The opening prose. A list counts only where that prose leads up to it, and then by its items' labels. */
export function gistOf(lines: Line[]): string | undefined {
  const said: string[] = [];
  const length = (): number => said.join(" ").length;
  for (const [index, line] of lines.entries()) {
    const isLeadIn = said.length === 0 || /[:：]$/.test(said.at(-1) ?? "");
    if (line.kind !== "prose" && !isLeadIn && length() >= SHORTEST_GIST) break;
    if (line.kind === "heading") continue;
    if (line.kind === "bullet") {
      said.push(listGist(lines.slice(index), GIST_LENGTH - length()));
      break;
    }
    const sentences = sentencesOf(line.text)
      .map(withoutPleasantry)
      .filter((sentence) => sentence && !EMPTY_SENTENCE.test(sentence) && !/[?？]$/.test(sentence));
    for (const sentence of sentences) {
      if (length() < ENOUGH_GIST || length() + sentence.length <= GIST_LENGTH) said.push(sentence);
    }
    // What a lead-in points at was code or a table.
    if (line.beforeCode && said.length > 1 && /[:：]$/.test(said.at(-1) ?? "")) said.pop();
    if (length() >= ENOUGH_GIST && !/[:：]$/.test(said.at(-1) ?? "")) break;
  }
  if (said.length > 1 && /[:：]$/.test(said.at(-1) ?? "")) said.pop();
  return clip(said.join(" ").replace(/:$/, "."), GIST_LENGTH) || undefined;
}

function listGist([first, ...rest]: Line[], room: number): string {
  const end = rest.findIndex(({ kind, indent }) => kind !== "bullet" && indent === 0);
  const items = [first, ...rest.slice(0, end < 0 ? undefined : end)].filter((line) => line?.indent === first?.indent);
  const texts = items.map((line) => (line?.text ?? "").replace(/^\[x\] ?/i, "").replace(/[.:：]$/, ""));
  const labels = texts.map((text) => clip(/^(\S+ .{4,}?)(?:: | [-—–] |\. )/.exec(text)?.[1] ?? text, ITEM_LENGTH));
  const whole = texts.join("; ");
  return clip(whole.length <= room ? whole : labels.join("; "), Math.max(room, ITEM_LENGTH));
}

export function withoutPleasantry(sentence: string): string {
  const bare = sentence.replace(PLEASANTRY, "").replace(/\bsuccessfully /gi, "");
  return bare === sentence ? bare : bare.charAt(0).toUpperCase() + bare.slice(1);
}
