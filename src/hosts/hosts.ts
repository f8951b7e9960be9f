import type { Environment } from "../store/machine.ts";
import { claudeCode } from "./claude-code/host.ts";
import { codex } from "./codex/host.ts";
import { copilot } from "./copilot/host.ts";
import { cursor } from "./cursor/host.ts";
import { gemini } from "./gemini/host.ts";
import type { Host } from "./host.ts";
import { withNativePaths } from "./native-paths.ts";
import { opencode } from "./opencode/host.ts";

export const HOSTS: Host[] = [claudeCode, codex, gemini, opencode, copilot, cursor].map((host) =>
  withNativePaths(host),
);

/** Other agents run Claude Code's hooks too, and mostly speak its format. */
export function hostNamed(name: string | undefined): Host {
  return HOSTS.find((host) => host.name === name) ?? withNativePaths(claudeCode);
}

/** The session that a command of an agent runs in, where its host tells. */
export function sessionOf(env: Environment): { host: string; id: string } | undefined {
  const found = HOSTS.map(({ name, sessionVariable }) => ({ host: name, id: env[sessionVariable ?? ""] ?? "" }));
  return found.find(({ id }) => id !== "");
}
