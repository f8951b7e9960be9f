import type { DoctorCheck } from "../install/check.ts";
import { examine } from "../install/doctor.ts";
import { checkApproval, checkTranscripts } from "../install/host-checks.ts";
import { activeInstallations } from "../install/installations.ts";
import { findProject } from "../store/project.ts";
import { columns } from "../text/columns.ts";
import { count, unique } from "../text/strings.ts";
import type { Verb } from "./command.ts";

export const doctor: Verb = {
  usage: "doctor",
  summary: "prove that the installed hooks work, and report those that failed",
  example: "carryover doctor",
  run({ machine, cwd }) {
    const installations = activeInstallations(machine, findProject(cwd, machine).root);
    const hosts = unique(installations.map(({ host }) => host));
    const awaited = hosts.flatMap((host) => checkApproval(machine, host));
    const checks = [...examine(machine, cwd, installations), ...checkTranscripts(machine, hosts), ...awaited];
    const failures = checks.filter(({ status }) => status === "fail").length;
    const verdict = failures === 0 ? outlook(hosts.length, awaited.length) : `${count(failures, "check")} failed.`;
    const failed = failures > 0;
    return { json: { ok: !failed, checks }, text: `${describeChecks(checks)}\n\n${verdict}`, failed };
  },
};

function outlook(hosts: number, unapproved: number): string {
  if (unapproved === 0) return "Carryover works.";
  if (unapproved < hosts) return "Carryover works, except where its hooks await approval.";
  return "Carryover will work once its hooks are approved.";
}

export function describeChecks(checks: DoctorCheck[]): string {
  const rows = checks.flatMap(({ name, status, detail }) =>
    detail.split("\n").map((line, at) => (at === 0 ? ["", status, name, line] : ["", "", "", line])),
  );
  return columns(rows, { widths: [0, 4] }).join("\n");
}
