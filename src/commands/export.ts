import { exportMemory, finishTakingIn, quotesPrompts, type ExportOptions } from "../memory/memory.ts";
import { resolvePath } from "../store/windows-paths.ts";
import { count, oneLine } from "../text/strings.ts";
import { DRY_RUN, type Verb } from "./command.ts";

export const exportVerb: Verb<ExportOptions> = {
  usage: "export <file.zip>",
  summary: "pack the project's memory and recent journal into a zip",
  example: "carryover export ../memory.zip",
  flags: [
    { flags: "--private", help: "add the local and user scopes, and the repository skills" },
    { flags: "--history", help: "add the journal's older days" },
    { flags: "--conversations", help: "add every kept conversation" },
    { flags: "--force", help: "replace the file if it exists" },
    DRY_RUN,
  ],
  run({ args: [file = ""], options, store: open, cwd }) {
    const store = open();
    if (options.conversations && !options.dryRun) finishTakingIn(store);
    const result = exportMemory(store, resolvePath(cwd, file), options);
    const { files, redacted, skipped, dryRun } = result;
    const lines = [
      `${dryRun ? "Would export" : "Exported"} ${count(files.length, "file")} to ${file}${options.private ? "" : ", without the private scopes"}.`,
      ...redacted.map((name) => `Redacted a secret in ${name}`),
      ...skipped.map(({ name, reason }) => `Left out ${name}: ${reason}`),
      ...(files.some(quotesPrompts) ? ["The bridge and the journal in it quote your prompts."] : []),
      ...(options.conversations ? ["It has your conversations word for word. `import --private` brings them in."] : []),
    ];
    return { json: result, text: [...lines, ...(dryRun ? files : [])].map(oneLine).join("\n") };
  },
};
