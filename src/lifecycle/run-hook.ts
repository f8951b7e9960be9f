// What every hook does around its own work. Whatever happens, it exits with 0 and decides nothing.
import { recordId } from "../handoff/record/record.ts";
import type { HookInput, HookName, Host, Reply } from "../hosts/host.ts";
import { hostNamed } from "../hosts/hosts.ts";
import { markSessionDisabled } from "../sessions/disabled-sessions.ts";
import type { HookCall } from "../sessions/hook-call.ts";
import { CarryoverError, describeError } from "../store/errors.ts";
import { logFailure } from "../store/failures.ts";
import type { JsonObject } from "../store/jsonc.ts";
import { LockBusyError, withTotalWait } from "../store/lock.ts";
import { isSwitchedOn, machineOf, type Machine } from "../store/machine.ts";
import { statOf } from "../store/read-file.ts";
import { redactor, type Redact } from "../store/redact.ts";
import { isExcluded, openStore, type Store } from "../store/store.ts";
import { inert } from "../text/inert.ts";
import { joined } from "../text/strings.ts";
import { callingHost } from "./calling-host.ts";
import { claimCall } from "./claim-call.ts";
import { asciiJson, print, readPayload } from "./stdio.ts";

export interface Hook {
  name: HookName;
  handle: (call: HookCall) => Reply | undefined;
  /** Lets a hook that often has nothing to say return before the store is opened. */
  concerns?: (input: HookInput) => boolean;
}

export function runHook(hook: Hook): void {
  const { env } = process;
  const trace = (text: string): void =>
    isSwitchedOn(env.CARRYOVER_DEBUG) ? print(2, `carryover ${hook.name}: ${inert(text)}\n`) : undefined;
  process.on("uncaughtException", (error) => {
    trace(String(error.stack));
    process.exit(0);
  });
  // The launcher may have read the payload's start, and passes that on before the rest.
  readPayload(env.CARRYOVER_REST ? [0, Number(env.CARRYOVER_REST)] : [0], (payload) => {
    const output = respond(hook, hostNamed(process.argv[2]), machineOf(env), payload, trace);
    trace(`printed ${output.length} characters after ${Math.round(process.uptime() * 1000)} ms`);
    print(1, process.platform === "win32" ? asciiJson(output) : output);
    process.exit(0);
  });
}

/** What the hook prints for a payload, or for the reason why it has none. */
export function respond(
  { name, handle, concerns }: Hook,
  named: Host,
  machine: Machine,
  payload: JsonObject | string,
  trace: (text: string) => void = () => {},
): string {
  const isUsable = typeof payload !== "string" && Object.keys(payload).length > 0;
  const caller = isUsable ? callingHost(named, machine, payload) : undefined;
  if (isSwitchedOn(machine.env.CARRYOVER_DISABLE)) {
    if (caller) markSessionDisabled(machine, caller.host, caller.input);
    return "";
  }
  let redact: Redact = redactor();
  let isFrozen = false;
  const report = (error: unknown): void => {
    trace(redact((error as Error).stack ?? String(error)));
    // A later hook does the work of one that met another writer.
    if (error instanceof LockBusyError && !error.isStuck) return;
    // A store of a newer format is not written to, and each start says so.
    if (!isFrozen) logFailure(machine, `${name}: ${describeError(error)}`, redact);
  };
  if (typeof payload === "string") report(payload);
  if (!caller) return "";

  const { host, input } = caller;
  if (concerns && !concerns(input)) return "";
  try {
    const store = storeFor(input, machine);
    redact = store.redact;
    isFrozen = store.frozen !== undefined;
    const isOff = isExcluded(store, input.cwd ?? store.project.root) || (input.scripted && !store.config.scripted);
    trace(`${input.eventName} in ${store.project.root}${isOff ? " is turned off by the settings" : ""}`);
    const id = input.sessionId && recordId(host.name, input.sessionId);
    if (isOff) markSessionDisabled(machine, host, input);
    if (isOff || (host.repeatsHooks && !isFrozen && !claimCall(machine, [name, payload], input))) return "";
    const reply = withTotalWait(store.lockWaitMs, () => handle({ store, host, input, id, report }));
    return reply ? outputOf(host, reply, input) : "";
  } catch (error) {
    report(error);
    const warning = `Carryover could not load its memory. ${redact(describeError(error))}`;
    return name === "session-start" || name === "turn-start" ? outputOf(host, { warning }, input) : "";
  }
}

function outputOf(host: Host, { context, notice, warning }: Reply, input: HookInput): string {
  const forModel = joined([host.hidesNotices && warning && `Tell the user: ${warning}`, context], "\n\n");
  const forUser = host.hidesNotices ? "" : joined([notice, warning], " ");
  if (forModel + forUser === "") return "";
  return host.outputOf(
    { context: wholeLines(inert(forModel), host.longestContext) || undefined, notice: inert(forUser) || undefined },
    input,
  );
}

function wholeLines(text: string, longest = Infinity): string {
  return text.length > longest ? text.slice(0, Math.max(0, text.lastIndexOf("\n", longest))) : text;
}

/**
 * A hook runs for the project that its session was started in, and follows the agent only into its other worktrees.
 * Turns that change another repository are passed on from there.
 */
function storeFor({ cwd, launchDir }: HookInput, machine: Machine): Store {
  const [here, launched] = [cwd, launchDir].map((folder) =>
    folder && statOf(folder)?.isDirectory() ? folder : undefined,
  );
  if (cwd && !here && !launched) throw new CarryoverError(`The session's folder ${cwd} is gone.`);
  const store = openStore(here ?? launched ?? process.cwd(), machine, true);
  if (!launched || !here || launched === here || launched === store.project.root) return store;
  const home = openStore(launched, machine, true);
  return home.project.privateDir === store.project.privateDir ? store : home;
}
