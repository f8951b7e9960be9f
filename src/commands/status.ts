import picocolors from "picocolors";
import { statusOf, type Gauge, type Status } from "../memory/memory.ts";
import { megabytes } from "../store/limits.ts";
import { columns } from "../text/columns.ts";
import { momentOf } from "../text/dates.ts";
import { clip, count, oneLine, joined } from "../text/strings.ts";
import type { Verb } from "./command.ts";

const BAR_WIDTH = 20;
const NEARLY_FULL = 0.9;

export const status: Verb = {
  usage: "status",
  summary: "show the memory's health and cost on one screen",
  example: "carryover status",
  run({ store, machine: { env }, terminal }) {
    const found = statusOf(store());
    const inColour = Boolean(terminal?.stdout.isTTY) && !env.NO_COLOR && env.TERM !== "dumb";
    return { json: found, text: describeStatus(found), paint: inColour ? (text) => painted(text, found) : undefined };
  },
};

function describeStatus(found: Status): string {
  const { scopes, layouts, change, handoff, injected, candidates, questions, stale, failures } = found;
  const listed = (items: (string | false | undefined)[]): string => joined(items, ", ");
  const waiting = listed([
    candidates > 0 && `${count(candidates, "candidate")} (\`carryover review\`)`,
    questions > 0 && count(questions, "question"),
  ]);
  const doubtful = listed([
    stale.anchors > 0 && `${stale.anchors} whose code has changed`,
    stale.expired > 0 && `${stale.expired} expired`,
    stale.conflicts > 0 && `${stale.conflicts} in conflict`,
  ]);
  const byHook = listed(Object.entries(injected.by).map(([hook, tokens]) => `${hook} ${tokens}`));
  const latest = failures.at(-1);
  const title = `Carryover: ${found.project}${found.initialised ? "" : " (no init, so its memory is private)"}`;
  const rows = [
    ...scopes.map(({ scope, current, past, history }) =>
      row(scope, listed([count(current, "note"), past > 0 && `${past} past`, history > 0 && `${history} in history`])),
    ),
    row("conversations", describeConversations(found.conversations)),
    ...layouts.map(({ name, places, notes, read, reason, problems }) => {
      const unread = reason ? `${reason}, so not read` : "not read";
      const amount = reason ? `${reason}, and since then ${count(notes, "new note")}` : count(notes, "note");
      const held = places.length > 0 ? [`${read ? amount : unread} in ${places.join(", ")}`] : [];
      return row(name, [...held, ...problems].join("; "));
    }),
    row("private folder", found.privateFolder),
    [],
    ...[...found.briefing, ...found.caps].map(gaugeRow),
    [],
    ...(change ? [row("change", `${change.name}: ${change.progress}`)] : []),
    row("last handoff", handoff ? `${listed([handoff.day, handoff.branch])}: "${handoff.goal}"` : "none yet"),
    ...(found.sync ? [row("last sync", describeSync(found.sync))] : []),
    row("injected", `${injected.tokens} tokens in ${injected.days} days${byHook ? ` (${byHook})` : ""}`),
    row("to decide", waiting || "nothing"),
    row("stale notes", doubtful ? `${doubtful} (\`carryover lint\`)` : "none"),
    row("hook failures", latest ? `${failures.length}, last ${clip(latest.what, 100)} (\`carryover doctor\`)` : "none"),
  ];
  return [oneLine(title), ...columns(rows, { widths: [18], gap: " " })].join("\n");
}

function describeConversations({ kept, days, sessions, bytes }: Status["conversations"]): string {
  const size = bytes < 1024 * 1024 ? `${Math.ceil(bytes / 1024)} KB` : megabytes(bytes);
  const held = `${count(sessions, "session")}, ${size}`;
  if (kept) return days > 0 ? `${held}, kept for ${count(days, "day")}` : held;
  return sessions > 0 ? `off; still on disk from before: ${held} (\`carryover forget --conversations\`)` : "off";
}

function describeSync({ remote, lastRun, lastSuccess, error, keptAside }: NonNullable<Status["sync"]>): string {
  const when = (time: string): string => momentOf(Date.parse(time));
  const failure = error && `failed${lastSuccess ? ` (it last worked ${when(lastSuccess)})` : ""}: ${error}`;
  const aside = keptAside.length > 0 && `${count(keptAside.length, "older version")} kept aside, as ${keptAside[0]}`;
  return joined([`${when(lastRun)} with ${remote}`, aside, failure], "; ");
}

function row(label: string, text: string): string[] {
  return [`  ${label}`, oneLine(text)];
}

function gaugeRow(gauge: Gauge): string[] {
  return [`  ${gauge.label}`, gaugeText(gauge)];
}

function gaugeText({ used, cap, unit }: Gauge, colour = (bar: string): string => bar): string {
  const filled = used === 0 ? 0 : Math.min(BAR_WIDTH, Math.ceil((used / cap) * BAR_WIDTH));
  const bar = colour("█".repeat(filled)) + "░".repeat(BAR_WIDTH - filled);
  return `${bar} ${used} of ${cap} ${unit}${used > cap ? ", over" : ""}`;
}

function painted(text: string, { briefing, caps }: Status): string {
  const { green, yellow, red } = picocolors.createColors(true);
  return [...briefing, ...caps].reduce((screen, gauge) => {
    const withinCap = gauge.used > gauge.cap * NEARLY_FULL ? yellow : green;
    return screen.replace(` ${gaugeText(gauge)}`, ` ${gaugeText(gauge, gauge.used > gauge.cap ? red : withinCap)}`);
  }, text);
}
