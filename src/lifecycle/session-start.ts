// SessionStart: recover what no hook saw, then brief.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { composeBriefing, type BriefingOptions } from "../briefing/briefing.ts";
import { sizeOf } from "../briefing/fit.ts";
import { readHandoff, type Handoff } from "../handoff/read-handoff.ts";
import { isEmpty, type SessionRecord } from "../handoff/record/record.ts";
import { awaitsReading } from "../handoff/retire-records.ts";
import { saveHandoff } from "../handoff/save-handoff.ts";
import type { Reply } from "../hosts/host.ts";
import { hostNamed } from "../hosts/hosts.ts";
import { keepCues } from "../sessions/cue-lists.ts";
import type { HookCall } from "../sessions/hook-call.ts";
import { hostInstructions } from "../sessions/host-instructions.ts";
import { markHostSeen } from "../sessions/hosts-seen.ts";
import { countSession, marksInjectedInto, recordInjection } from "../sessions/injections.ts";
import { catchUp, keepConversations } from "../sessions/keep-conversations.ts";
import { lockedOrLater } from "../sessions/locked-or-later.ts";
import { adoptMerged } from "../sessions/merged-branches.ts";
import { firstRecords } from "../sessions/past-sessions.ts";
import { fileElsewhere, finishWaiting, updateOwnRecord } from "../sessions/record-turn.ts";
import { recoverable, recoverSessions } from "../sessions/recover.ts";
import { conversationNotice, startNotice, startWarning } from "../sessions/start-notice.ts";
import { hasPid } from "../store/processes.ts";
import { findProgram } from "../store/programs.ts";
import { readUtf8, statOf } from "../store/read-file.ts";
import { windowsWord } from "../store/shell-words.ts";
import { homeFile } from "../store/state-files.ts";
import type { Store } from "../store/store.ts";
import { gitBashPath } from "../store/windows-paths.ts";
import { code, joined, unique } from "../text/strings.ts";
import type { Hook } from "./run-hook.ts";

const FRESHNESS = { files: 100, history: false, budgetMs: 2500 };
const MOST_RECOVERED = 100;

export const sessionStartHook: Hook = { name: "session-start", handle: startSession };

export function startSession(call: HookCall): Reply {
  const { store, host, input, id, report } = call;
  // A store that cannot be written still briefs.
  const attempt = <T>(work: () => T): T | undefined => {
    try {
      return store.frozen ? undefined : work();
    } catch (error) {
      return void report(error);
    }
  };
  attempt(() => putOnPath(call));
  const isFirstStart = !statOf(homeFile(store.machine, "hostsSeen"));
  attempt(() => markHostSeen(store.machine, host.name));

  attempt(() => finishWaiting(call));
  const { written, recovered = [] } = attempt(() => lockedOrLater(call, () => recordStart(call))) ?? {};
  for (const record of recovered)
    attempt(() => fileElsewhere({ ...call, host: hostNamed(record.host), input: { events: [] } }, record));
  const takenIn = written ? catchUp(call) : 0;
  const news = written && attempt(() => conversationNotice(store, !isFirstStart || takenIn > 0));
  const handoff = written ?? readHandoff(store);
  if (!written) recoverSessions(store, recoverable(handoff.records), report);

  const known = knownTo(call, handoff);
  const hint = known ? "" : commandHint(call);
  const options = { self: id, host: host.name, freshness: FRESHNESS, compacted: input.source === "compact", known };
  const briefing = composeBriefing(withRoomFor(hint, store), handoff, {
    ...options,
    instructions: hostInstructions(call),
    alsoWith: (catalogue) => keepCues(call, catalogue),
  });
  const marks = [...(known?.marks ?? []), ...briefing.marks];
  if (written && id)
    attempt(() => recordInjection(store, id, { by: "session-start", tokens: briefing.tokens, marks, fresh: true }));
  const isNew = written && !known && input.source !== "compact";
  const sessions = isNew ? attempt(() => countSession(store)) : undefined;
  return {
    context: briefing.text && briefing.text + hint,
    notice: startNotice(store, briefing, sessions),
    warning: joined([startWarning(store, briefing), news], " "),
  };
}

function recordStart(call: HookCall): { written: Handoff; recovered: SessionRecord[] } {
  const { store, input, id, report } = call;
  const handoff = readHandoff(store);
  const others = handoff.records.filter((record) => record.id !== id);
  // After /clear one process has had two sessions, and the first is over even if its last hook was cut short.
  const cleared = others.filter(({ process }) => input.source === "clear" && hasPid(process, input.pid));
  const recovered = mostInNeed(recoverable(others));
  recoverSessions(store, recovered, report);
  // Read last, a conversation has all that its record has, even of a session that writes meanwhile.
  keepConversations(call, recovered);
  for (const record of cleared) record.ended = true;
  for (const past of firstRecords(call, others)) for (const records of [others, handoff.records]) records.push(past);
  adoptMerged(store, handoff);
  if (id) {
    const record = updateOwnRecord(call, handoff);
    record.ended = undefined;
    if (!isEmpty(record)) keepConversations(call, [record]);
    if (input.source === "fork") record.closed = unique([...record.closed, ...(parentOf(call, others)?.closed ?? [])]);
  }
  saveHandoff(store, handoff, { lazily: true });
  return { written: handoff, recovered };
}

/** Each session that is recovered is held against all others, so past a limit the rest wait for the next start. */
function mostInNeed(records: SessionRecord[]): SessionRecord[] {
  if (records.length <= MOST_RECOVERED) return records;
  return unique([...records.filter(awaitsReading), ...records]).slice(0, MOST_RECOVERED);
}

/** A fork's payload does not name its parent, but tells when that last answered. */
function parentOf({ store, host, input, id }: HookCall, records: SessionRecord[]): SessionRecord | undefined {
  const answeredAt = store.machine.now().getTime() - (input.idleSeconds ?? 0) * 1000;
  const distance = ({ updatedAt }: SessionRecord): number => Math.abs(updatedAt - answeredAt);
  const candidates = records.filter(
    (record) => record.id !== id && record.host === host.name && record.requests.length > 0,
  );
  return candidates.sort((left, right) => distance(left) - distance(right))[0];
}

function knownTo(call: HookCall, { records }: Handoff): BriefingOptions["known"] {
  const { source } = call.input;
  const session = source === "fork" ? parentOf(call, records)?.id : source === "resume" && call.id;
  const marks = session ? marksInjectedInto(call.store, session) : undefined;
  return session && marks ? { marks, session } : undefined;
}

/** `~/.local/bin` is not on every PATH, and the agent must find `carryover`. */
function putOnPath({ store, input: { envFile } }: HookCall): void {
  const folder = homeFile(store.machine, "launchers");
  const entry = store.machine.platform === "win32" ? gitBashPath(folder) : folder;
  const line = `export PATH="$PATH":'${entry.replaceAll("'", `'\\''`)}'\n`;
  if (envFile && statOf(folder) && !readUtf8(envFile)?.includes(line)) appendFileSync(envFile, line);
}

/** Where it cannot be put there, the agent is told its path. */
function commandHint({ store: { machine }, host }: HookCall): string {
  const command = join(homeFile(machine, "launchers"), "carryover");
  // No hook can add to the PATH of a PowerShell tool.
  const isWindows = machine.platform === "win32";
  if (!(host.inheritsPath || isWindows) || !statOf(command) || findProgram(machine, "carryover")) return "";
  const line = isWindows ? `node ${windowsWord(`${command}.cjs`)}` : command;
  return `\n\`carryover\` is not on PATH here: run it as ${code(line)}.`;
}

function withRoomFor(text: string, store: Store): Store {
  if (text === "") return store;
  const [{ budget }, { tokens, bytes }] = [store.config, sizeOf(text)];
  const smaller = { briefingTokens: budget.briefingTokens - tokens, briefingBytes: budget.briefingBytes - bytes };
  return { ...store, config: { ...store.config, budget: { ...budget, ...smaller } } };
}
