import type { Toolchain } from "./runner.ts";

/** Shell scripts, and the tools that run other tools. */
export const shell: Toolchain = {
  cues: ["not ok", "-- sc", "job failed", "failed to solve", "hook id"],
  runners: [
    { tasks: ["make", "gmake"], buildsByDefault: true, runsAnything: true, announcesFailure: true },
    { tasks: ["just"], runsAnything: true, announcesFailure: true },
    { tasks: ["task", "mise"], interpreters: ["bash", "sh", "zsh"], runsAnything: true },
    {
      tests: ["bats"],
      prints: () => ({
        testsFailed: [/^not ok \d+ (?!.*# TODO)/],
        testsPassed: [/^1\.\.[1-9]\d*\nok 1 /],
        causes: [/^not ok \d+ .+\n(?:# .*line \d+[,)]\n)+# +(.+)/],
      }),
    },
    {
      checks: ["shellcheck"],
      prints: () => ({
        checkFailed: [/\^-*\^? SC\d{4}/, /shellcheck\.net\/wiki\/SC\d{4}/],
        causes: [/\^-*\^? (SC\d{4} .+)/],
      }),
    },
    {
      checks: ["pre-commit run"],
      keepsGoingIf: /./,
      runsAnything: true,
      prints: () => ({ checkFailed: [/\.{3}Failed$/], checkPassed: [/\.{3}Passed$/] }),
    },
    {
      checks: ["docker build", "docker compose build"],
      runsAnything: true,
      valueFlags: ["-t", "-f"],
      prints: () => ({
        checkPassed: [/^#\d+ (?:naming to|writing image) /],
        gaveUp: [/^(?:#\d+ )?ERROR: (?:failed to \w+: )*process .* did not complete/],
      }),
    },
    {
      tests: ["act"],
      onlyIf: /^(?!.* -[ln] )/,
      runsAnything: true,
      prints: () => ({
        testsPassed: [/Job succeeded$/],
        gaveUp: [/Job failed$/, /exitcode '\d+': failure/, /^Error: Job .* failed/],
      }),
    },
    {
      checks: ["terraform validate", "tofu validate"],
      prints: () => ({ checkPassed: [/The configuration is valid/] }),
    },
    { checks: ["mkdocs build", "actionlint", "hadolint", "yamllint", "markdownlint", "nix flake check"] },
  ],
};
