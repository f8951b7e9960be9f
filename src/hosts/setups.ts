import { UsageError } from "../store/errors.ts";
import { claudeCodeSetup } from "./claude-code/setup.ts";
import { codexSetup } from "./codex/setup.ts";
import { copilotSetup } from "./copilot/setup.ts";
import { cursorSetup } from "./cursor/setup.ts";
import { geminiSetup } from "./gemini/setup.ts";
import { opencodeSetup } from "./opencode/setup.ts";
import type { HostSetup } from "./setup.ts";

/** Kept apart from the hosts' runtime side, so that hooks do not carry it. The first is the default. */
export const SETUPS: [HostSetup, ...HostSetup[]] = [
  claudeCodeSetup,
  codexSetup,
  geminiSetup,
  opencodeSetup,
  copilotSetup,
  cursorSetup,
];

export function setupOf(host: string): HostSetup {
  const setup = SETUPS.find(({ name }) => name === host);
  if (!setup) throw new UsageError(`${host} is not a host. Use one of: ${SETUPS.map(({ name }) => name).join(", ")}.`);
  return setup;
}
