import { CONVERSATIONS_OFF, turnEntry, whyOf, WHY_LIMIT, type Why } from "../memory/memory.ts";
import { UsageError } from "../store/errors.ts";
import { resolvePath } from "../store/windows-paths.ts";
import { code, count, joined, oneLine, quoted } from "../text/strings.ts";
import { limitIn, type Verb } from "./command.ts";

export const why: Verb<{ limit?: string }> = {
  usage: "why <path>",
  summary: "print the notes on a file, or on PATH:LINE, and the turns that changed it, with their reasons",
  example: "carryover why src/refunds.ts:88",
  flags: [{ flags: "--limit <n>", help: `the most turns to give (default: ${WHY_LIMIT})` }],
  run({ args: [place = ""], options, store: open, cwd }) {
    if (place.trim() === "") throw new UsageError("The path is empty. Give a file, such as src/a.ts or src/a.ts:40.");
    const store = open();
    const found = whyOf(store, resolvePath(cwd, place), { limit: limitIn(options.limit) });
    return { json: found, text: joined([describe(found), !store.config.conversations && CONVERSATIONS_OFF], "\n\n") };
  },
};

function describe({ path, line, commit, doubt, notes, turns, more }: Why): string {
  const section = (heading: string, entries: string[]): string | false =>
    entries.length > 0 && [`## ${heading}`, ...entries].join("\n");
  const blamed = commit && `Line ${line} was last changed by ${commit.sha} ${quoted(commit.subject)}, ${commit.date}.`;
  const paragraphs = [
    joined([`# ${oneLine(path)}${line ? `:${line}` : ""}`, blamed && oneLine(blamed), doubt]),
    section(
      "Notes",
      notes.map(({ id, text }) => `- ${id} ${text}`),
    ),
    section(
      "Turns that changed it, the latest first",
      turns.map((turn) => turnEntry(turn, turn.reason)),
    ),
    notes.length + turns.length === 0 &&
      `No note is tied to it, and no kept turn edited it. Try ${code(`carryover search "${oneLine(path.split("/").at(-1) ?? "")}"`)}.`,
    more > 0 && `Left out: ${count(more, "earlier turn")}. Raise --limit.`,
    turns.length > 0 && "A turn is what was said then, not a rule. `carryover show ID` gives all of it.",
  ];
  return joined(paragraphs, "\n\n");
}
