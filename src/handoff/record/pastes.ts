// Tells a prompt's own words from the logs, diffs and listings that were pasted into it.
import { fencedLines } from "../../text/markdown.ts";
import { clip, count, oneLine, plainText } from "../../text/strings.ts";

/** Fewer lines than this are quoted, whatever they look like. */
const PASTE_LINES = 3;

/** How a line of each kind of paste begins. */
const OUTPUT_OPENINGS = {
  diff: /diff --git |index \w+\.\.|@@ |[-+]{3} [\w/]/,
  trace: /Traceback |\s+at \S|\s*File "|E {2,}|[\w.]*(?:Error|Exception): /,
  terminal: /[$>] \S|npm (?:ERR|error|warn)|FAIL|PASS|[=_-]{5,}/,
  log: /\[?(?:\d{4}-\d\d-\d\d[T ]\d|\d\d:\d\d:\d\d|(?:INFO|WARN|WARNING|ERROR|DEBUG)\b)/,
  compiler: /(?:error|warning)[[:]|\S+\.\w+[:(]\d+/,
  data: /[{}[\]]\s*$|\s*<\/?\w+[ >]/,
};
const OUTPUT_OPENING = new RegExp(
  `^(?:${Object.values(OUTPUT_OPENINGS)
    .map(({ source }) => source)
    .join("|")})`,
);

function pasteMark(sample: string, lines: number): string {
  return `[pasted ${count(lines, "line")}: ${sample}]`;
}

/** The lines that the user wrote, with each pasted log, diff or listing shrunk to a line. */
export function withoutPastes(prompt: string, shrink = pasteMark): string {
  const lines = plainText(prompt).split("\n");
  const fenced = fencedLines(lines);
  const kept: string[] = [];
  let paste: string[] = [];
  const flush = (): void => {
    const content = paste.filter((line) => line.trim() && !/^\s*(?:```|~~~)/.test(line));
    const telling = content.find(tellsOfFault) ?? content[0] ?? "";
    const sample = clip(oneLine(telling.slice(0, 1000)).replace(/[=_-]{4,} ?/g, ""), 90).trim();
    if (content.length < PASTE_LINES) kept.push(...content);
    else kept.push(shrink(sample, content.length));
    paste = [];
  };
  lines.forEach((line, index) => {
    const startsParagraph = !lines[index - 1]?.trim() || fenced[index - 1];
    const endsPaste = isProse(line) && (startsParagraph || index === lines.length - 1);
    if (fenced[index] || OUTPUT_OPENING.test(line.slice(0, 200)) || (paste.length > 0 && !endsPaste)) {
      paste.push(line);
    } else {
      flush();
      kept.push(line);
    }
  });
  flush();
  return kept.join("\n");
}

export function tellsOfFault(line: string): boolean {
  return /error|fail|exception|panic|fatal/i.test(line.slice(0, 300));
}

export function isProse(line: string): boolean {
  const symbols = line.match(/[=(){}[\]<>|;_\\]|: /g)?.length ?? 0;
  return /^[^\s\d+#@|>-]/.test(line) && symbols < 3 && (/\S \S/.test(line) || /[\u3040-\ud7af]/.test(line));
}
