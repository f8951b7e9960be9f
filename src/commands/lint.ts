import { shownPath, findingLine, lint, tallyOf, type LintOptions } from "../memory/memory.ts";
import { joined } from "../text/strings.ts";
import { DRY_RUN, type Verb } from "./command.ts";

export const lintVerb: Verb<LintOptions> = {
  usage: "lint",
  summary: "check the memory's links, caps and truth; an error exits with 1",
  example: "carryover lint --fix",
  flags: [
    { flags: "--fix", help: "mend what is mechanical: secrets, indexes, caps, doubled lines, renamed files" },
    { flags: "--fold", help: "as --fix, and take the notes of branches into the lists, whatever branch this is" },
    { flags: "--report", help: "also write the findings to the wiki's meta folder" },
    DRY_RUN,
  ],
  run({ options, store: open }) {
    const store = open();
    const result = lint(store, options);
    const { verdict, findings, fixed, failures, report, dryRun } = result;
    const fixable = options.fix || options.fold ? 0 : findings.filter((finding) => finding.fixable).length;
    const lines = [
      ...findings.map(findingLine),
      ...fixed.map((finding) => `${dryRun ? "Would fix" : "Fixed"} ${findingLine(finding)}`),
      ...failures.map((failure) => `Not fixed: ${failure}`),
      `${tallyOf(findings)}.${fixable > 0 ? ` \`carryover lint --fix\` mends ${fixable}.` : ""}`,
      report && `${dryRun ? "Would write" : "Wrote"} ${shownPath(store, report)}.`,
    ];
    return { json: result, text: joined(lines), failed: verdict === "FAIL" || failures.length > 0 };
  },
};
