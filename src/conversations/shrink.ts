// Words are kept whole. Of code, logs and other pastes, a few lines say what they were.
import { isProse, tellsOfFault } from "../handoff/record/pastes.ts";
import { BULLET, fencedLines } from "../text/markdown.ts";
import { clip, count, plainText } from "../text/strings.ts";

const LINES = { whole: 12, opening: 6, length: 240 };
/** Of a longer passage, the middle is left out. */
const LONGEST = 40_000;
/** A run of this many signs without a space is encoded data. */
const BLOB = /(?<![!-~])[!-~]{400,}/g;
const MARKDOWN_LINE = /^\s*(?:#{1,6} |\||>|\*\*)/;

export function shrunk(words: string): string {
  const lines = plainText(words).trim().split("\n");
  const fenced = fencedLines(lines);
  const kept: string[] = [];
  let run: string[] = [];
  const flush = (): void => {
    kept.push(...sampleOf(run));
    run = [];
  };
  lines.forEach((line, index) => {
    if (fenced[index] !== fenced[index - 1]) flush();
    if (fenced[index] || (line.trim() ? !isWriting(line) : run.length > 0)) return void run.push(line);
    flush();
    kept.push(line);
  });
  flush();

  const text = kept.join("\n").replace(BLOB, (blob) => clip(blob, 80));
  if (text.length <= LONGEST) return text;
  return `${clip(text, LONGEST / 2)}\n[…]\n${text.slice(-LONGEST / 2).replace(/^\S*/, "")}`;
}

function isWriting(line: string): boolean {
  const isPlainly = BULLET.test(line) || MARKDOWN_LINE.test(line) || isProse(line);
  // A paragraph may well hold brackets and colons. A line of a log or of code seldom has so many plain words in a row.
  return isPlainly || /(?: [a-z]{2,}){7}|[\u3040-\ud7af]{7}/.test(line.slice(0, 2000));
}

function sampleOf(run: string[]): string[] {
  if (run.filter((line) => line.trim()).length <= LINES.whole) return run;
  const [opening, rest] = [run.slice(0, LINES.opening), run.slice(LINES.opening, -1)];
  const telling = opening.some(tellsOfFault) ? [] : rest.filter(tellsOfFault).slice(0, 1);
  const gap = `[${count(rest.length - telling.length, "more line")}]`;
  return [...opening, ...telling, gap, ...run.slice(-1)].map((line) => clip(line, LINES.length));
}
