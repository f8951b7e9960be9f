import { migrate, ORIGINS, migrateTranscripts, type MigrateReport, type TranscriptsReport } from "../memory/memory.ts";
import { UsageError } from "../store/errors.ts";
import { count, joined } from "../text/strings.ts";
import { DRY_RUN, NOTHING_WRITTEN, type Verb } from "./command.ts";

const MOST_LISTED = 12;

export const migrateVerb: Verb<{ from: string[]; transcripts?: boolean; dryRun?: boolean }> = {
  usage: "migrate",
  summary: "copy other tools' memory, agent instructions, archived changes and docs into this memory",
  example: "carryover migrate --from wingman --dry-run",
  flags: [
    { flags: "--from <origin>", help: "take only this", repeats: true, choices: ORIGINS.map(({ name }) => name) },
    { flags: "--transcripts", help: "instead, build the conversations, journal and handoff from past sessions" },
    DRY_RUN,
  ],
  run({ store, options: { from, transcripts, dryRun = false } }) {
    if (!transcripts) {
      const report = migrate(store(), { from, dryRun });
      return { json: report, text: describe(report), failed: report.origins.some(({ stopped }) => stopped) };
    }
    if (from.length > 0)
      throw new UsageError("--transcripts and --from do not go together. Run migrate once for each.");
    const report = migrateTranscripts(store(), dryRun);
    return { json: report, text: describeTranscripts(report), failed: report.problems.length > 0 };
  },
};

function describe({ dryRun, created, origins, pastSessions }: MigrateReport): string {
  const paragraphs = [
    dryRun && NOTHING_WRITTEN,
    origins.every(({ added, known, remarks, stopped }) => added + known + remarks.length === 0 && !stopped) &&
      !created &&
      "Found nothing to migrate. `carryover migrate --help` lists what is looked for.",
    ...origins.map((origin) => describeOrigin(origin, dryRun)),
    created &&
      `The project's memory ${dryRun ? "would be" : "is"} in ${created.memoryDir}/ and ${created.wikiDir}/. ` +
        "`carryover init` also lets hooks keep the handoff there.",
    pastSessions > 0 && `\`carryover migrate --transcripts\` reads up to ${count(pastSessions, "past session")} too.`,
  ];
  return joined(paragraphs, "\n\n");
}

function describeOrigin(origin: MigrateReport["origins"][number], dryRun: boolean): string {
  const { title, places, added, known, files, entries, remarks, problems, stopped } = origin;
  if (stopped) return `${title}: not finished. ${stopped}`;
  const items = [...files.map(({ from, to }) => `${from} -> ${to}`), ...entries.map((entry) => `+ ${entry}`)];
  const more = dryRun ? 0 : items.splice(MOST_LISTED).length;
  const adding = added > 0 ? `${count(added, "note")} ${dryRun ? "to add" : "added"}` : "nothing to add";
  const where = places.length > 0 ? ` (${places.join(", ")})` : "";
  const heading = `${title}${where}: ${adding}${known > 0 ? `, ${known} there already` : ""}`;
  const notes = problems.map((problem) => `Note: ${problem}`);
  return joined([heading, ...items, more > 0 && `and ${more} more`, ...remarks, ...notes], "\n  ");
}

function describeTranscripts({
  dryRun,
  recorded,
  known,
  passedOver,
  conversations,
  problems,
}: TranscriptsReport): string {
  if (recorded + known + passedOver + problems.length === 0) return "Found no past session of this project to read.";
  return joined([
    `${dryRun ? "Would record" : "Recorded"} ${count(recorded, "past session")}.`,
    conversations > 0 && `Kept the conversations of ${count(conversations, "session")}.`,
    known > 0 && `Known already: ${known}.`,
    passedOver > 0 && `Passed over, as empty, excluded or another project's: ${passedOver}.`,
    ...problems.map((problem) => `Not read: ${problem}`),
    recorded > 0 && !dryRun && "`carryover context` shows the handoff, and `carryover search` finds what they did.",
  ]);
}
