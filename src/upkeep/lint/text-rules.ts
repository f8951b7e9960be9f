// What is wrong with a file's text, whatever notes it holds.
import { layoutsFound, misspeltLayouts } from "../../notes/layouts/found.ts";
import { labelIn } from "../../notes/read/fields.ts";
import { isSharedList } from "../../notes/read/unfiled.ts";
import { listEntries } from "../../notes/write/move-blocks.ts";
import { updateFile } from "../../store/store.ts";
import { readPage } from "../../text/front-matter.ts";
import { fencedLines, sectionsOf, hasMergeConflict, sectionText } from "../../text/markdown.ts";
import { frontMatterFault } from "../../text/strict-front-matter.ts";
import type { Problem, LintRule } from "./rule.ts";
import type { MemorySnapshot } from "./snapshot.ts";

/** A problem with a setting or a layout is only a message. */
const NAMED_FILE = /(?:^| )(\/.{1,500}?\.(?:md|json))\b/;

export const TEXT_RULES: LintRule[] = [
  { name: "unreadable", severity: "warning", check: unreadable },
  { name: "invalid-yaml", severity: "warning", check: invalidYaml },
  { name: "merge-marker", severity: "error", check: mergeMarkers },
  { name: "doubled-line", severity: "warning", check: doubledLines },
];

function unreadable({ store, catalogue }: MemorySnapshot): Problem[] {
  const ofLayouts = [...layoutsFound(catalogue), ...misspeltLayouts(store)].flatMap(({ problems }) => problems);
  const { root } = store.project;
  const placed = (message: string): Problem => ({ path: NAMED_FILE.exec(message)?.[1] ?? root, message });
  const all = [...store.problems.map(placed), ...catalogue.unread(), ...ofLayouts.map(placed)];
  return all.map(({ path, message }) => ({ path, message: message.replaceAll(`${root}/`, "") }));
}

function invalidYaml({ store, files }: MemorySnapshot): Problem[] {
  return files.flatMap(({ path, text }) => {
    const fault = frontMatterFault(text);
    // YAML's own words can quote the page.
    return fault ? [{ path, line: fault.line, message: store.redact(fault.message) }] : [];
  });
}

function mergeMarkers({ files }: MemorySnapshot): Problem[] {
  return files.flatMap(({ path, text }) => {
    const lines = text.split("\n");
    const fenced = fencedLines(lines);
    const isMarker = (written: string): boolean => hasMergeConflict(written) || written.startsWith(">>>>>>> ");
    const line = lines.findIndex((written, index) => isMarker(written) && !fenced[index]) + 1;
    const message = "A merge is unfinished here. Keep what holds, and remove the markers.";
    return line > 0 ? [{ path, line, message }] : [];
  });
}

function doubledLines({ store, tree }: MemorySnapshot): Problem[] {
  const withoutDoubles = (text = ""): string => {
    const doubles = doublesIn(text);
    const lines = text.split("\n").filter((_, index) => !doubles.some(([start, end]) => index >= start && index < end));
    return `${lines.join("\n").trimEnd()}\n`;
  };
  return [...tree.values()]
    .filter(({ name }) => isSharedList(name))
    .flatMap(({ path, text, fixable }) => {
      const fix = fixable ? () => updateFile(store, path, withoutDoubles) : undefined;
      const message = "It stands twice in this file.";
      return doublesIn(text).map(([start]) => ({ path, line: start + 1, message, fix }));
    });
}

/** The runs of lines that repeat others: keys, whole entries under their own heading, bullets and table rows. */
function doublesIn(text: string): [start: number, end: number][] {
  const lines = text.split("\n");
  const { bodyLine } = readPage(text);
  const seen = new Set<string>();
  const isRepeat = (...key: unknown[]): boolean => seen.size === seen.add(JSON.stringify(key)).size;
  const doubles: [number, number][] = [];

  const keys = lines.slice(0, bodyLine).flatMap((line, index) => (/^\w+: *\S/.test(line) ? [{ line, index }] : []));
  // Of two dates the later stays.
  for (const { line, index } of keys.sort((left, right) => (left.line < right.line ? 1 : -1)))
    if (isRepeat(line.startsWith("updated:") ? "updated" : line)) doubles.push([index, index + 1]);

  const whole = sectionsOf(lines, bodyLine).filter((section) => {
    const own = sectionText(lines, section).trim();
    return section.level > 2 && own.includes("\n") && isRepeat(own);
  });
  doubles.push(...whole.map(({ start, end }): [number, number] => [start - 1, end]));

  listEntries(text).forEach(({ section, start, end, text: entry }, index, all) => {
    if (whole.some((other) => other.start === section.start)) return;
    if (entry.startsWith("|")) {
      for (let row = start; row < end; row++) if (isRepeat(start, lines[row])) doubles.push([row, row + 1]);
    } else if (/^\s*[-*+] /.test(entry)) {
      // Two rules may each have a line such as `- **Status**: current`. An id makes an entry one in any section.
      const isTwice = labelIn(entry.split("\n")[0] ?? "")
        ? all[index - 1]?.text === entry && all[index - 1]?.end === start
        : isRepeat(/ \^[\w-]+$/m.test(entry) ? "" : section.start, entry);
      if (isTwice) doubles.push([start, end]);
    }
  });
  return doubles;
}
