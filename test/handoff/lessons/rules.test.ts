import assert from "node:assert/strict";
import { test } from "node:test";
import { rulesIn } from "../../../src/handoff/lessons/rules.ts";
import { statementsIn } from "../../../src/handoff/lessons/statements.ts";

const HEARD = {
  "From now on, use pnpm instead of npm.": "Use pnpm instead of npm",
  "Fix the build. And never commit directly to main!": "Never commit directly to main",
  "Please always run the linter before committing": "Always run the linter before committing",
  "Remember that staging is read-only on Fridays.": "Staging is read-only on Fridays",
  "remember to squash before every merge": "Squash before every merge",
  "Write commit messages in English from now on": "Write commit messages in English",
  "Never pass secrets as flags.": "Never pass secrets as flags",
  "no, never pip install here, we use uv. just pass --noconftest for now.": "Never pip install here, we use uv",
  "Skip the lint for now. Always sign your commits.": "Always sign your commits",
  "Never use npm here, but skip the lock file for now": "Never use npm here, but skip the lock file for now",
  "Scratch that, from now on use pnpm": "Use pnpm",
  "Never merge if the build is broken": "Never merge if the build is broken",
  "remember we deploy from the release branch": "We deploy from the release branch",
  "**Never** edit `schema.sql` by hand": "Never edit `schema.sql` by hand",
  "Never run the migrations against the staging database from a laptop\nunless the release manager agrees.":
    "Never run the migrations against the staging database from a laptop unless the release manager agrees",
  "Never use mocks. Except for the payment gateway.": "Never use mocks. Except for the payment gateway",
  "Always run the linter. Well, unless only docs changed.": "Always run the linter. Well, unless only docs changed",
  "Always use pnpm. But first fix the build.": "Always use pnpm",
  "Important:\nNever log tokens": "Never log tokens",
  "Remember that we need two approvals": "We need two approvals",
  "Always follow the style guide in this repo": "Always follow the style guide in this repo",
  "In the future, ask before you install a package": "Ask before you install a package",
  "no new dependencies, ever. write it by hand": "No new dependencies, ever",
  "dont ever force push": "Dont ever force push",
  "Always show me the diff first": "Always show me the diff first",
  "Always show the query before you run it": "Always show the query before you run it",
  "一律用 tabs 缩进": "一律用 tabs 缩进",
  "以后都用中文回答。": "都用中文回答",
  "记住：不要修改迁移文件": "不要修改迁移文件",
  永远不要直接推送到主分支: "永远不要直接推送到主分支",
};
const PASSED_OVER = [
  "Never mind, it works.",
  "The test always fails on CI.",
  "Always returns null when empty",
  "Never seen this error before",
  "Do you remember how we fixed it?",
  "Remember when it broke last week",
  "Remember to update the README.",
  "Always use mocks for now.",
  "In the future we might add Redis.",
  "Write a parser:\n- Never throw on bad input\n- Always return a list",
  "See:\n```\nNever call this twice.\n```",
  "Never do that",
  "Remember me box is not saved after login",
  '"Remember me" does nothing on Safari',
  "Remember password option is greyed out",
  "From now on the tests fail",
  "Always on top stopped working",
  "Always allow button doesn't work on Linux",
  "Never ask again checkbox is ignored",
  'The dialog says "Always use this browser".',
  "Always use these settings:",
  "# Plan\n\nNever throw from the parser.",
  "> Always run the installer as root.\nIs that wise?",
  "Always get a 500 when I log in.",
  "Never see the spinner on Safari.",
  "always end up on the login page after a refresh",
  "Remember we talked about the cache.",
  "Remember that bug we had in checkout.",
  "In the future we'll move to Postgres.",
  "In the future, users will be able to export CSV.",
  "Never push during this migration.",
  "Always answer in French for this conversation.",
  "Never edit this file by hand.",
  "Ne modifie jamais ce fichier à la main.",
  "永远不要修改这个文件",
  "React says:\nNever call setState during render.",
  "Always show the sidebar",
  "and never hide the save button on mobile",
  "No idea if it ran, ever.",
  "记住密码功能坏了",
  "重启以后还是报错",
  "以后再说吧",
];

test("outright rules are heard, in English and Chinese", () => {
  for (const [prompt, title] of Object.entries(HEARD))
    assert.deepEqual(
      rulesIn(statementsIn(prompt)).map((heard) => heard.title),
      [title],
    );
});

test("reports, questions and wishes for one task are passed over", () => {
  for (const prompt of PASSED_OVER) assert.deepEqual(rulesIn(statementsIn(prompt)), [], prompt);
});
