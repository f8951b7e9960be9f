// Some agents run the hooks in Claude Code's settings, with payloads of their own.
import type { HookInput, Host } from "../hosts/host.ts";
import { hostNamed, HOSTS } from "../hosts/hosts.ts";
import { quietly } from "../store/errors.ts";
import type { JsonObject } from "../store/jsonc.ts";
import type { Machine } from "../store/machine.ts";
import { readUtf8 } from "../store/read-file.ts";
import { HOOK_LAUNCHER } from "../store/state-files.ts";

/** Who has called a hook that was written for `named`. Nothing if that agent's own hooks do the work. */
export function callingHost(
  named: Host,
  machine: Machine,
  payload: JsonObject,
): { host: Host; input: HookInput } | undefined {
  const isLent = named === hostNamed("claude-code");
  const host = isLent && HOSTS.find(({ borrowedHooks }) => borrowedHooks?.isCaller(payload, machine.env));
  if (!host) return { host: named, input: timed(named.inputOf(payload, machine.env), machine) };
  const input = timed(host.inputOf(payload, machine.env), machine);
  const hasOurHooks = (path: string): boolean => quietly(() => readUtf8(path))?.includes(HOOK_LAUNCHER) === true;
  return host.borrowedHooks?.ownSettings(machine, input).some(hasOurHooks) ? undefined : { host, input };
}

/** Without a transcript, nothing else tells when the payload's events happened. */
function timed(input: HookInput, { now }: Machine): HookInput {
  if (input.transcriptPath) return input;
  return { ...input, events: input.events.map((event) => ({ ...event, at: event.at ?? now().getTime() })) };
}
