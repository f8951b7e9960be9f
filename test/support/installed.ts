// What tests and benchmarks need of an installation in a sandbox.
import fs from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { parse } from "jsonc-parser";
import { DIST, ROOT, Sandbox } from "./sandbox.ts";

export const SETTINGS = "~/.claude/settings.json";

/** Each hook command in the settings, by event. */
export function commandsIn(box: Sandbox, file = SETTINGS): Record<string, string[]> {
  const events = Object.entries(parse(box.read(file)).hooks ?? {});
  return Object.fromEntries(
    events.map(([event, groups]) => [event, groups.flatMap(({ hooks }) => hooks.map(({ command }) => command))]),
  );
}

/** Our command for an event, and for the tool that its payload names. */
export function commandFor(box: Sandbox, event: string, payload: object): string {
  const isForTool = ({ matcher = "" }) => !("tool_name" in payload) || new RegExp(matcher).test(`${payload.tool_name}`);
  const groups = JSON.parse(box.read(SETTINGS)).hooks[event].filter(isForTool);
  return groups.flatMap(({ hooks }) => hooks).find(({ command }) => command.includes("carryover-hook")).command;
}

/** Runs it as the agent does: through a shell, with the payload on stdin. */
export function fire(box: Sandbox, event: string, payload = {}, extra = {}) {
  const command = commandFor(box, event, payload);
  const input = JSON.stringify({ session_id: "one", cwd: box.dir, hook_event_name: event, ...payload });
  return execaSync("/bin/sh", ["-c", command], box.options({ input, ...extra }));
}

/** A copy of the build with some files replaced, or removed where given as null. Gives its CLI. */
export function otherBuild(box: Sandbox, files: Record<string, string | null> = {}) {
  const folder = fs.mkdtempSync(join(box.base, "build-"));
  fs.cpSync(DIST, folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    if (text === null) fs.rmSync(join(folder, name), { recursive: true });
    else box.write(join(folder, name), text);
  }
  const cli = (...args: string[]) => box.cli(args, { file: join(folder, "cli.cjs") });
  return { folder, cli };
}

/** A clone in which install.sh, in place of building, gets a copy of the build that all tests share. */
export function cloneWithBuild() {
  const clone = new Sandbox({ git: false }).writeAll({
    "install.sh": fs.readFileSync(join(ROOT, "install.sh")),
    "scripts/build.ts": "",
    "scripts/ensure-dependencies.mjs": "",
    "node_modules/tsx/dist/cli.mjs": `import { cpSync } from "node:fs";
      cpSync(${JSON.stringify(DIST)}, process.argv.at(-1), { recursive: true });`,
  });
  return clone.dir;
}

export function writeScript(box: Sandbox, file: string, body: string) {
  fs.chmodSync(box.write(file, `#!/bin/sh\n${body}\n`), 0o755);
  return box.path(file);
}
