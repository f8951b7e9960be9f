// SessionStart: recover what no hook saw, then brief.
import { appendFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { composeBriefing, type BriefingOptions } from "../briefing/briefing.ts";
import { sizeOf } from "../briefing/fit.ts";
import type { SessionRecord } from "../handoff/record.ts";
import { readHandoff, type Handoff } from "../handoff/handoff.ts";
import { updateHandoff } from "../handoff/update.ts";
import type { Reply } from "../hosts/host.ts";
import { readText, statOf } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";
import { code, unique } from "../store/text.ts";
import { noteRun } from "./first-run.ts";
import { countSession, givenTo, noteGiven } from "./given.ts";
import { adoptMerged } from "./merged.ts";
import { firstRecords } from "./past-sessions.ts";
import { follow } from "./record-turn.ts";
import { recover } from "./recover.ts";
import type { Moment } from "./run-hook.ts";
import { startNotice } from "./start-notice.ts";

const FRESHNESS = { files: 100, history: false, budgetMs: 2500 };

export function startSession(moment: Moment): Reply {
  const { store, host, input, id, report } = moment;
  // A store that cannot be written still briefs.
  const attempt = <T>(work: () => T): T | undefined => {
    try {
      return store.frozen ? undefined : work();
    } catch (error) {
      return void report(error);
    }
  };
  attempt(() => putOnPath(moment));
  attempt(() => noteRun(store.machine, host.name));

  const written = attempt(() => updateHandoff(store, (handoff) => begin(moment, handoff), { lazily: true }));
  const handoff = written ?? readHandoff(store);
  if (!written) recover(store, handoff.records, report);

  const known = knownTo(moment, handoff);
  const hint = known ? "" : commandHint(moment);
  const briefing = composeBriefing(withRoomFor(hint, store), handoff, {
    self: id,
    host: moment.host.name,
    freshness: FRESHNESS,
    compacted: input.source === "compact",
    known,
  });
  const marks = [...(known?.marks ?? []), ...briefing.marks];
  if (written && id)
    attempt(() => noteGiven(store, id, { by: "session-start", tokens: briefing.tokens, marks, fresh: true }));
  const isNew = written && !known && input.source !== "compact";
  const sessions = isNew ? attempt(() => countSession(store)) : undefined;
  return { context: briefing.text && briefing.text + hint, notice: startNotice(store, briefing, sessions) };
}

function begin(moment: Moment, handoff: Handoff): void {
  const { store, input, id, report } = moment;
  const others = handoff.records.filter((record) => record.id !== id);
  // After /clear one process has had two sessions, and the first is over even if its last hook was cut short.
  const cleared = others.filter(({ process }) => input.source === "clear" && input.pid && process?.pid === input.pid);
  recover(store, others, report);
  for (const record of cleared) record.ended = true;
  for (const past of firstRecords(moment, others)) for (const records of [others, handoff.records]) records.push(past);
  adoptMerged(store, handoff);
  if (!id) return;

  const record = follow(moment, handoff);
  record.ended = undefined;
  if (input.source === "fork") record.closed = unique([...record.closed, ...(parentOf(moment, others)?.closed ?? [])]);
}

/** A fork's payload does not name its parent, but tells when that last answered. */
function parentOf({ store, host, input, id }: Moment, records: SessionRecord[]): SessionRecord | undefined {
  const answeredAt = store.machine.now().getTime() - (input.idleSeconds ?? 0) * 1000;
  const distance = ({ updatedAt }: SessionRecord): number => Math.abs(updatedAt - answeredAt);
  const candidates = records.filter(
    (record) => record.id !== id && record.host === host.name && record.requests.length > 0,
  );
  return candidates.sort((left, right) => distance(left) - distance(right))[0];
}

function knownTo(moment: Moment, { records }: Handoff): BriefingOptions["known"] {
  const { source } = moment.input;
  const session = source === "fork" ? parentOf(moment, records)?.id : source === "resume" && moment.id;
  const marks = session ? givenTo(moment.store, session) : undefined;
  return session && marks ? { marks, session } : undefined;
}

/** `~/.local/bin` is not on every PATH, and the agent must find `carryover`. */
function putOnPath({ store, input: { envFile } }: Moment): void {
  const folder = join(store.machine.carryoverHome, "bin");
  const line = `export PATH="$PATH":'${folder.replaceAll("'", `'\\''`)}'\n`;
  if (envFile && statOf(folder) && !readText(envFile)?.includes(line)) appendFileSync(envFile, line);
}

/** Where it cannot be put there, the agent is told its path. */
function commandHint({ store: { machine }, host }: Moment): string {
  const command = join(machine.carryoverHome, "bin", "carryover");
  if (!host.inheritsPath || !statOf(command)) return "";
  const isOnPath = machine.env.PATH?.split(delimiter).some((folder) => statOf(join(folder, "carryover")));
  return isOnPath ? "" : `\n\`carryover\` is not on PATH here: run it as ${code(command)}.`;
}

function withRoomFor(text: string, store: Store): Store {
  if (text === "") return store;
  const [{ budget }, { tokens, bytes }] = [store.config, sizeOf(text)];
  const smaller = { briefingTokens: budget.briefingTokens - tokens, briefingBytes: budget.briefingBytes - bytes };
  return { ...store, config: { ...store.config, budget: { ...budget, ...smaller } } };
}
