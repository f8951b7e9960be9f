import { initProject, type InitOptions, type InitReport } from "../memory/memory.ts";
import { count } from "../text/strings.ts";
import { DRY_RUN, type Verb } from "./command.ts";

export const init: Verb<InitOptions> = {
  usage: "init",
  summary: "create the project's memory, from its README, manifest and agent instructions",
  example: "carryover init --dry-run",
  flags: [
    { flags: "--share", help: "keep the session bridge and journal in git too; they quote your prompts" },
    DRY_RUN,
  ],
  run({ store, options }) {
    const report = initProject(store(), options);
    return { json: report, text: describeInit(report) };
  },
};

export function describeInit(report: InitReport): string {
  const { dryRun, created, skipped, configured } = report;
  const listed = (files: string[]): string[] => files.map((file) => `  ${file}`);
  const steps = dryRun ? ["Run it again without --dry-run."] : report.nextSteps;
  return [
    `Memory for ${report.name}, in ${report.root}${dryRun ? " (dry run: nothing was written)" : ""}`,
    ...report.notices,
    "",
    `${dryRun ? "Would create" : "Created"}: ${count(created.length, "file")}`,
    ...listed(created),
    `Skipped: ${count(skipped.length, "file")}${skipped.length > 0 ? ", already there" : ""}`,
    ...listed(skipped),
    `Protocol: ${describeProtocol(report)}`,
    ...(configured.length > 0 ? [`${dryRun ? "Would write" : "Wrote"}: ${configured.join(", ")}`] : []),
    ...(report.share ? ["Shared: the session bridge and journal go into git. They quote your prompts."] : []),
    "",
    "Next steps:",
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
  ].join("\n");
}

function describeProtocol({ protocol, dryRun }: InitReport): string {
  if (protocol.status === "no-file") return "not added, as there is no CLAUDE.md, AGENTS.md or GEMINI.md to read";
  if (protocol.status === "present") return `already present in ${protocol.file}`;
  return `${dryRun ? "would be added" : "added"} to ${protocol.file}`;
}
