import { CONVERSATIONS_OFF, timelineOf, TIMELINE_LIMIT, type SessionSummary, type Timeline } from "../memory/memory.ts";
import { resolvePath } from "../store/windows-paths.ts";
import { clockOf } from "../text/dates.ts";
import { clip, code, joined, oneLine, quoted } from "../text/strings.ts";
import { ALL_PROJECTS, limitIn, type Verb } from "./command.ts";

type Options = Partial<Record<"since" | "until" | "file" | "branch" | "limit", string>> & { allProjects?: boolean };

const MOST = { files: 4, commits: 4, request: 80 };

export const timeline: Verb<Options> = {
  usage: "timeline",
  summary: "list sessions by day: goal, outcome, commits and what is open",
  example: "carryover timeline --since yesterday",
  flags: [
    { flags: "--since <date>", help: "from that day on: 2026-03-01, yesterday, or 7d for a week ago" },
    { flags: "--until <date>", help: "up to that day" },
    { flags: "--file <path>", help: "only sessions that edited that file, or one in that folder" },
    { flags: "--branch <name>", help: "only work on that branch" },
    { flags: "--limit <n>", help: `the most sessions to give (default: ${TIMELINE_LIMIT})` },
    ALL_PROJECTS,
  ],
  run({ options, store: open, cwd }) {
    const store = open();
    const file = options.file && resolvePath(cwd, options.file);
    const found = timelineOf(store, { ...options, file, limit: limitIn(options.limit) });
    const isFiltered = Boolean(options.since ?? options.until ?? options.file ?? options.branch);
    const isOff = found.days.length === 0 && !store.config.conversations;
    return { json: found, text: joined([describe(found, isFiltered), isOff && CONVERSATIONS_OFF], " ") };
  },
};

function describe({ days, more }: Timeline, isFiltered: boolean): string {
  if (days.length === 0) return isFiltered ? "No session matches the filters." : "No session is kept yet.";
  const blocks = days.map(({ day, sessions }) => [`## ${day}`, ...sessions.map(entryOf)].join("\n"));
  return joined([...blocks, more && "There are earlier sessions. Raise --limit, or give --until."], "\n\n");
}

function entryOf(session: SessionSummary): string {
  const { id, project, branch, started, goal, outcome, outcomeOf, files, commits, open } = session;
  const origin = joined([id, project && `project ${project}`, branch && `on ${branch}`], ", ");
  const beyond = (items: unknown[], most: number): string =>
    items.length > most ? ` and ${items.length - most} more` : "";
  const subjects = commits.slice(0, MOST.commits).map(({ sha, subject }) => joined([sha, quoted(subject)], " "));
  const lines = [
    `- ${joined([started && clockOf(Date.parse(started)), quoted(goal)], " ")} (${origin})`,
    outcome && `Agent${outcomeOf ? `, on ${quoted(clip(outcomeOf, MOST.request))}` : ""}: ${quoted(outcome)}`,
    files.length > 0 && `Edited: ${files.slice(0, MOST.files).map(code).join(", ")}${beyond(files, MOST.files)}`,
    commits.length > 0 && `Committed: ${subjects.join(", ")}${beyond(commits, MOST.commits)}`,
    ...open.map((item) => `Open: ${item}`),
  ];
  return joined(
    lines.map((line) => line && oneLine(line)),
    "\n  ",
  );
}
