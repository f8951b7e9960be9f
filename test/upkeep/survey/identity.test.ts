import assert from "node:assert/strict";
import { test } from "node:test";
import { identityOf } from "../../../src/upkeep/survey/identity.ts";
import { survivesRunsOf } from "../../support/hostile-text.ts";

const identity = (readme, clues = {}) => identityOf(readme, { names: ["tidepool"], instructions: [], ...clues });
const PURPOSE = "Tidepool is a queue for jobs that must survive a restart.";
const BADGE = "[![CI](https://example.com/ci.svg)](https://example.com/ci)";

const READMES = {
  badges: `# Tidepool ${BADGE}\n\n${BADGE} ${BADGE}\n\n${PURPOSE}\n`,
  "an underlined title": `Tidepool ${BADGE}\n========\n\n${PURPOSE.replace(" for ", "\nfor ")}\n`,
  HTML: `<div align="center"><img src="a.png"><h1>🌊 Tidepool</h1>\n<p>${PURPOSE}</p></div>\n`,
  sponsors: `### Sponsors\n\nAcme is the fastest way to ship your invoices.\n\n# Tidepool\n\n${PURPOSE}\n`,
  "advertisements and no title": `### [Acme Cloud](https://example.com)\n\n![logo](a.png)\n\n${PURPOSE}\n`,
  "a notice": `# Tidepool\n\n> [!WARNING]\n> Version 2 changes the file format.\n\nWe're hiring engineers!\n\n${PURPOSE}\n`,
  "a menu": `# Tidepool\n\n[Read the manual](a) · [Chat with others](b) · [简体中文](c)\n\n> ${PURPOSE}\n`,
  "a logo and no title": `![logo](a.png)\n\n${PURPOSE}\n\n## Install\n\nUse the package manager that you like.\n`,
  "a question": `## What is Tidepool?\n\n${PURPOSE}\n`,
  "a slogan": `<img src="a.png">\n\n# Durable Background Jobs\n\n${PURPOSE}\n`,
  "a table of contents": `# Tidepool\n\n## Contents\n\n- [About](#about)\n\n## About\n\n${PURPOSE}\n`,
  "front matter and a comment": `---\nlayout: home\n---\n<!-- # Old name -->\n# Tidepool\n\n${PURPOSE}\n`,
  reStructuredText: `========\nTidepool\n========\n\n.. image:: a.svg\n   :target: b\n\n${PURPOSE.replace("queue", "`queue`_")}\n`,
  "a title that begins the sentence": `# Tidepool\n\n${PURPOSE.slice("Tidepool ".length)}\n`,
};

for (const [opening, readme] of Object.entries(READMES)) {
  test(`name and purpose are found behind ${opening}`, () => {
    assert.deepEqual(identity(readme), { name: "Tidepool", purpose: PURPOSE });
  });
}

test("a title is split from its tagline", () => {
  for (const title of ["Tidepool: jobs that last", "Tidepool — jobs that last", "Tidepool(1) -- jobs that last"]) {
    assert.deepEqual(identity(`# ${title}\n`), { name: "Tidepool", purpose: "jobs that last" });
  }
});

test("the README's title beats the name of a folder or package", () => {
  assert.equal(
    identity("# Harbour Booking System\n\nThe tidepool folder holds all of it.").name,
    "Harbour Booking System",
  );
});

test("a tagline may be a command, but a step of the set-up is no purpose", () => {
  assert.equal(identity("# Tidepool\n\n> Run slow jobs in the background").purpose, "Run slow jobs in the background");
  assert.equal(identity("# Tidepool\n\nRun the server on port 80.").purpose, undefined);
});

test("a Chinese README is read", () => {
  assert.deepEqual(identity("# 潮池\n\n[English](en.md) | 中文\n\n## 项目简介\n\n潮池是一个轻量的\n任务队列。"), {
    name: "潮池",
    purpose: "潮池是一个轻量的任务队列。",
  });
});

test("a generator's README says nothing of the project", () => {
  const readme = "# React + Vite\n\nThis template provides a small setup.\n\nTwo plugins come with it today.";
  assert.deepEqual(identity(readme), { name: "tidepool", purpose: undefined });
});

test("without a README, the manifest or the instructions' overview gives the purpose", () => {
  const instructions = [`# CLAUDE.md\n\nThis file guides the agent in its work.\n\n## Project Overview\n\n${PURPOSE}`];
  assert.equal(identity("", { instructions }).purpose, PURPOSE);
  assert.equal(identity("", { instructions, description: "A job queue" }).purpose, "A job queue");
  assert.equal(identity("", { description: "Add your description here" }).purpose, undefined);
});

test("a hostile README is survived", () => {
  survivesRunsOf(["[", "[[", "*a ", "> ", "- ", "<a ", "<!--", "<ul>", "`", "![", "_a\n", "[a](\n", "> - "], identity);
});
