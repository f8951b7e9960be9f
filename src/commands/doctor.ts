import type { Check } from "../install/check.ts";
import { examine } from "../install/doctor.ts";
import { checkApproval } from "../install/host-checks.ts";
import { activeInstallations } from "../install/receipts.ts";
import { findProject } from "../store/project.ts";
import { count, unique } from "../text/strings.ts";
import type { Command } from "./command.ts";

export const doctor: Command = {
  usage: "doctor",
  summary: "prove that the installed hooks work, and report those that failed",
  example: "carryover doctor",
  run({ machine, cwd }) {
    const installations = activeInstallations(machine, findProject(cwd, machine).root);
    const hosts = unique(installations.map(({ host }) => host));
    const awaited = hosts.flatMap((host) => checkApproval(machine, host));
    const checks = [...examine(machine, cwd, installations), ...awaited];
    const failures = checks.filter(hasFailed).length;
    const verdict = failures === 0 ? outlook(hosts.length, awaited.length) : `${count(failures, "check")} failed.`;
    return {
      json: { ok: failures === 0, checks },
      text: `${describeChecks(checks)}\n\n${verdict}`,
      failed: failures > 0,
    };
  },
};

function outlook(hosts: number, unapproved: number): string {
  if (unapproved === 0) return "Carryover works.";
  return unapproved < hosts
    ? "Carryover works, except where its hooks await approval."
    : "Carryover will work once its hooks are approved.";
}

export function hasFailed({ status }: Check): boolean {
  return status === "fail";
}

export function describeChecks(checks: Check[]): string {
  const width = Math.max(...checks.map(({ name }) => name.length));
  const lines = checks.map(({ name, status, detail }) => {
    const label = `  ${status.padEnd(4)}  ${name.padEnd(width)}  `;
    return label + detail.replaceAll("\n", `\n${" ".repeat(label.length)}`);
  });
  return lines.join("\n");
}
