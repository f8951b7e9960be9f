import { CONVERSATIONS_OFF, retroOf, RETRO_LIMIT, type Retro } from "../memory/memory.ts";
import { clip, code, count, joined, oneLine, quoted } from "../text/strings.ts";
import { limitIn, type Verb } from "./command.ts";

const LONGEST = { quote: 160, command: 80, remedy: 160 };

export const retro: Verb<{ since?: string; limit?: string }> = {
  usage: "retro",
  summary: "look back over many sessions: what you said again, errors that returned, notes to merge or retire",
  example: "carryover retro --since 30d",
  flags: [
    { flags: "--since <date>", help: "from that day on: 2026-03-01, yesterday, or 30d for a month ago" },
    { flags: "--limit <n>", help: `the most to give of each sort (default: ${RETRO_LIMIT})` },
  ],
  run({ options: { since, limit }, store: open }) {
    const store = open();
    const found = retroOf(store, { since, limit: limitIn(limit) });
    return { json: found, text: joined([describe(found), !store.config.conversations && CONVERSATIONS_OFF], "\n\n") };
  },
};

function describe({ sessions, said, errors, files, notes, more }: Retro): string {
  const sections = {
    "Said in several sessions": said.map((one) => [
      `In ${one.sessions} sessions:`,
      ...one.quotes.map((quote) => `${quoted(clip(quote.text, LONGEST.quote))} ${origin(quote)}`),
    ]),
    "Errors that returned": errors.map((one) => [
      `In ${one.sessions} sessions: ${quoted(one.line)}`,
      ...one.occasions.map(({ command, remedy = "No fix was seen.", ...occasion }) =>
        [`${code(clip(command, LONGEST.command))}:`, clip(remedy, LONGEST.remedy), origin(occasion)].join(" "),
      ),
    ]),
    "New files of one kind, which may share a shape": files.map((one) => [
      `${code(one.kind)}: ${one.count} files in ${one.sessions} sessions, such as`,
      ...one.files.map((file) => `${code(file.path)} ${origin(file)}`),
    ]),
    "Notes to merge or retire": notes.map(({ id, title, rule, message }) => [
      `${id} ${quoted(clip(title, LONGEST.quote))}, ${rule}: ${message}`,
    ]),
  };
  const blocks = Object.entries(sections)
    .filter(([, entries]) => entries.length > 0)
    .map(([heading, entries]) => joined([`## ${heading}`, ...entries.map(entryOf)]));
  const read = count(sessions, "conversation");
  if (blocks.length === 0) return `Nothing recurs in ${read}, and no note is in doubt.`;
  const closing = `From ${read}. These are leads, found by wording: \`carryover show ID\` gives a whole turn or note.`;
  return [...blocks, joined([closing, more && "There is more: raise --limit."], " ")].join("\n\n");
}

function entryOf(lines: string[]): string {
  return `- ${lines.map(oneLine).join("\n  ")}`;
}

function origin({ id, day }: { id: string; day: string }): string {
  return `(${id}, ${day})`;
}
