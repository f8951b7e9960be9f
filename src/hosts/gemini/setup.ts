import { join } from "node:path";
import { isObject, type JsonObject } from "../../store/jsonc.ts";
import type { Environment } from "../../store/machine.ts";
import { HOOK_LAUNCHER } from "../../store/state-files.ts";
import { commonPayload } from "../dialect.ts";
import { objectOf } from "../payload.ts";
import { commandRow, guardedCommand, sharedSkills, type HostSetup, type InstallTargets } from "../setup.ts";
import { geminiFolder } from "./folder.ts";
import { gemini } from "./host.ts";

const TIMEOUT_MILLISECONDS = 15_000;
const HOOK_NAME = "carryover";

function targetsBelow(top: string): InstallTargets {
  return { settings: join(top, ".gemini", "settings.json"), copies: [sharedSkills(top)] };
}

/** Gemini CLI reads no policy in a project. */
function userTargets(folder: string): InstallTargets {
  const { settings, copies } = targetsBelow(join(folder, ".."));
  return { settings, copies: [...copies, { from: "templates/policies", to: join(folder, "policies") }] };
}

/** Gemini CLI blocks the prompt if a hook is not found, and fills in a `$NAME` in its settings whatever the quotes. */
function command(launcher: string, args: string): string {
  return guardedCommand(launcher.split("$").join("$''"), args);
}

/** On Windows, where one command serves every shell, no quoting can part the `$` from the name. */
function variableInPath(hooks: unknown, env: Environment): string | undefined {
  const ours = JSON.stringify(hooks ?? "")
    .split('"command":')
    .find((entry) => entry.includes(`${HOOK_LAUNCHER}.cjs`));
  const path = ours?.split(HOOK_LAUNCHER)[0];
  return path?.match(/\$\w+/g)?.find((word) => env[word.slice(1).toUpperCase()] !== undefined);
}

function obstacle({ hooksConfig, hooks }: JsonObject, _text: string, env: Environment): string | undefined {
  const filledIn = variableInPath(hooks, env);
  if (filledIn)
    return `Gemini CLI takes the ${filledIn} in the hooks' path for a variable. Set CARRYOVER_HOME to a folder without a $, and install again.`;
  const { enabled, disabled } = objectOf(hooksConfig);
  if (enabled === false) return '"hooksConfig.enabled" is false, so no hook runs. Remove that key.';
  const isListed = Array.isArray(disabled) && disabled.includes(HOOK_NAME);
  return isListed ? `"hooksConfig.disabled" lists "${HOOK_NAME}". Take it out of that list.` : undefined;
}

/** The later of the settings counts. The sandbox gets a copy of the user's settings without any hook. */
function caveat(settings: JsonObject[], env: Environment): string | undefined {
  const set = settings.map(({ tools }) => objectOf(tools).sandbox).findLast((value) => value !== undefined);
  const choice = env.GEMINI_SANDBOX?.trim().toLowerCase() || (isObject(set) ? set.enabled : set);
  if (!choice || choice === "0" || choice === "false") return undefined;
  const source = env.GEMINI_SANDBOX?.trim() ? "GEMINI_SANDBOX" : '"tools.sandbox" in its settings';
  return `${source} turns on Gemini CLI's sandbox, in which Carryover's hooks cannot work. Only sessions outside it are briefed and recorded.`;
}

export const geminiSetup: HostSetup = {
  name: gemini.name,
  title: gemini.title,
  program: "gemini",
  folder: geminiFolder,
  userTargets,
  projectTargets: targetsBelow,
  // What SessionStart adds is dropped after /clear and on resume. PreCompress comes before every request.
  hooks: [
    { event: "BeforeAgent", hook: "turn-start", sample: { prompt: "Where were we?" } },
    { event: "AfterAgent", hook: "stop", sample: { stop_hook_active: false } },
    { event: "SessionEnd", hook: "session-end", sample: { reason: "exit" } },
    // What BeforeTool adds does not reach the model.
    {
      event: "AfterTool",
      hook: "file",
      matcher: "^(read_file|replace|write_file)$",
      sample: { tool_name: "read_file", tool_input: { file_path: "src/refunds.js" } },
    },
    {
      event: "AfterTool",
      hook: "tool-failure",
      matcher: "^run_shell_command$",
      sample: { tool_name: "run_shell_command", tool_response: { llmContent: "Output: no database\nExit Code: 1" } },
    },
    commandRow("AfterTool", "run_shell_command", "^run_shell_command$"),
  ],
  command,
  handler: (line) => ({ type: "command", name: HOOK_NAME, command: line, timeout: TIMEOUT_MILLISECONDS }),
  obstacle,
  caveat,
  needsApproval: true,
  nextStep:
    'Start `gemini`, choose "Trust folder" if it asks, and send a prompt. It runs no hook in a folder that is not trusted.',
  recording: { template: "demo/gemini.jsonl", payload: commonPayload },
};
