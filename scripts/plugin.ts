// Makes the built app a Claude Code plugin as well, and a marketplace that offers it.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { claudeCodeSetup } from "../src/hosts/claude-code/setup.ts";
import { NEVER_FAILS } from "../src/install/hook-command.ts";
import { fromTemplate } from "../src/store/app.ts";

/** Without `sh` or the script, a command fails, and on these events an agent may then deny the tool or the prompt. */
const BLOCKING_EVENTS = ["PreToolUse", "UserPromptSubmit"];

export interface About {
  name: string;
  version: string;
  description: string;
  license: string;
}

export function addPlugin(app: string, { name, version, description, license }: About): void {
  const write = (file: string, content: string | object, mode = 0o644): void => {
    mkdirSync(dirname(join(app, file)), { recursive: true });
    writeFileSync(join(app, file), typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`, {
      mode,
    });
  };
  const owner = { name: "Carryover" };
  write(".claude-plugin/plugin.json", { name, version, description, license, author: owner });
  write(".claude-plugin/marketplace.json", {
    name,
    owner,
    metadata: { description },
    plugins: [{ name, source: "./", description }],
  });

  const hooks: Record<string, object[]> = {};
  for (const { event, hook, matcher } of claudeCodeSetup.hooks) {
    const guard = BLOCKING_EVENTS.includes(event) ? NEVER_FAILS : "";
    const command = `sh "\${CLAUDE_PLUGIN_ROOT}/hooks/plugin.sh" ${claudeCodeSetup.name} ${hook}${guard}`;
    (hooks[event] ??= []).push({ matcher, hooks: [claudeCodeSetup.handler?.(command, event)] });
  }
  write("hooks/hooks.json", { hooks });

  const findNode = fromTemplate("launcher-node.sh", { places: fromTemplate("places-plugin.sh").trimEnd() }).trimEnd();
  const cues = fromTemplate("launcher-cues.sh").trimEnd();
  const standDown = fromTemplate("plugin-stand-down.sh");
  write("hooks/plugin.sh", fromTemplate("launcher-hook.sh", { findNode: `${standDown}\n${findNode}`, cues }));
  write("bin/carryover", fromTemplate("launcher-cli.sh", { findNode }), 0o755);
  cpSync(join(app, "templates", "agents"), join(app, "agents"), { recursive: true });
}
