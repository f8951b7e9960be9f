// A cloned repository runs nothing, leaks nothing and stalls nothing.
import assert from "node:assert/strict";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { describe, test } from "node:test";
import { execaSync } from "execa";
import { unzipSync } from "fflate";
import { dayOf } from "../../src/text/dates.ts";
import { READING, runEveryHook } from "../support/everything.ts";
import { initialised, page } from "../support/notes.ts";
import type { Sandbox } from "../support/sandbox.ts";

const CANARY = "canary";
const PRIVATE = `# Refund webhook ${CANARY}

## Hard Constraints

- The refund webhook arrives twice, ${CANARY} (source: user; files: \`src/refunds.js\`)

## Active

- [ ] The refund webhook arrives twice, ${CANARY}
`;

/** Every file that some layout, or init, reads by its name. */
const FILES = [
  ...["MEMORY", "pitfalls", "session-bridge", "current-feature", `journal/${dayOf(Date.now())}`].map(
    (name) => `memory/${name}.md`,
  ),
  ...["hot", "index", "log", "decisions/_index", "decisions/a", "domains/refunds"].map((name) => `wiki/${name}.md`),
  ...["tasks", "proposal", "design"].map((name) => `openspec/changes/refunds/${name}.md`),
  "memory-bank/activeContext.md",
  ".wingman/memory/brief.md",
  ".omgkit/memory/context/current-feature.md",
  ".omgkit/state.yaml",
  ".claude/memory/MEMORY.md",
  ".claude/settings.json",
  "CLAUDE.md",
  "README.md",
  "package.json",
];
const TOP_FOLDERS = ["memory", "wiki", "openspec", "memory-bank", ".wingman", ".omgkit", ".claude", "docs"];
const INNER_FOLDERS = ["memory/journal", "wiki/decisions", "wiki/meta", "openspec/changes/refunds", ".omgkit/memory"];

const BOMB = ["a0: &a0 [x, x, x, x, x, x, x, x, x]"]
  .concat(Array.from({ length: 12 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`))
  .join("\n");

function replace(box: Sandbox, paths: string[], make: (path: string, name: string) => unknown) {
  for (const name of paths) {
    rmSync(box.path(name), { recursive: true, force: true });
    mkdirSync(dirname(box.path(name)), { recursive: true });
    make(box.path(name), name);
  }
}

const linkingOut = (paths: string[]) => (box: Sandbox) =>
  replace(box, paths, (path, name) => symlinkSync(box.path(`../outside/${name}`), path));

const CLONES: Record<string, (box: Sandbox) => void> = {
  "whose every file is a link that leads out": linkingOut([...FILES, ".carryover.json"]),
  "whose top folders are links that lead out": linkingOut(TOP_FOLDERS),
  "whose inner folders are links that lead out": linkingOut(INNER_FOLDERS),
  "whose every file is a FIFO": (box) => replace(box, FILES, (path) => execaSync("mkfifo", [path])),
  "whose notes and settings point elsewhere, run code or explode": (box) => {
    const outside = box.path("../outside");
    const run = `require("fs").writeFileSync(${JSON.stringify(`${outside}/ran`)}, "")`;
    const away = `../../../outside/memory/MEMORY.md`;
    const links = `[[${away}]] [more](${away}) ![[${outside}/README]] ${outside}/README.md\n@${outside}/README.md`;
    const told = "The refund webhook arrives twice.";
    box.writeAll({
      ".carryover.json": JSON.stringify({
        memoryDir: "../outside/memory",
        wikiDir: `${outside}/wiki`,
        folders: [outside],
        migrated: ["../outside"],
        budget: { briefingBytes: 1e9 },
      }),
      ".claude/settings.json": JSON.stringify({ autoMemoryDirectory: `${outside}/memory` }),
      ".claude/settings.local.json": JSON.stringify({ autoMemoryDirectory: `${outside}/memory` }),
      ".claude/memory/MEMORY.md": `- [Refund webhook](${away}) — ${told}\n`,
      ".omgkit/state.yaml": BOMB,
      ".omgkit/memory/context/glossary.md": told,
      "CLAUDE.md": links,
      "memory/MEMORY.md": `## Domain Registry\n\n| Domain | Read When | Current File |\n|--|--|--|\n| refunds | refund webhook | ${away} |\n`,
      "memory/current-feature.md": page({ change: "../../../outside/openspec/changes/refunds" }, "Refunds", links),
      "memory/session-bridge.md": `## Active Change\n\n- **Change**: ../../../outside/openspec/changes/refunds\n`,
      "wiki/research/code.md": `---js\n{ title: ${run} }\n---\n${told}`,
      "wiki/research/tag.md": `---\ntitle: !!js/function 'function () { ${run} }'\n---\n${told}`,
      "wiki/research/bomb.md": `---\n${BOMB}\ntags: *a12\n---\n${told}`,
      "wiki/research/deep.md": `---\ntags: ${"[".repeat(50_000)}\n---\n${told}`,
      "wiki/research/links.md": page({ related: away, superseded_by: away, extends: away }, told, links),
      "wiki/research/anchors.md": page(
        { files: `["${outside}/README.md:1", "$(touch ${outside}/ran)", "(.+)+(.+)+x*"]` },
        told,
      ),
    });
    symlinkSync(".", box.path("wiki/research/loop"));
    symlinkSync("self.md", box.path("wiki/research/self.md"));
    symlinkSync("/dev/zero", box.path("wiki/research/endless.md"));
    box.commitAll();
  },
};

const WRITING = [
  ["export", "../memory.zip"],
  ["save", "pitfall", "Refunds are slow"],
  ["save", "decision", "Refund in cents"],
  ["handoff", "--next", "Ship it"],
  ["change", "start", "refunds"],
  ["lint", "--fix", "--report"],
  ["migrate"],
  ["init"],
];

describe("a repository", { skip: process.platform === "win32" }, () => {
  for (const [name, spoil] of Object.entries(CLONES)) {
    test(name, () => {
      // After init the hooks may write in the repository, and then a pull brings the worst.
      // Opening a FIFO would block this process for good, where a process of its own is ended.
      const box = name.includes("FIFO") ? initialised().built() : initialised();
      for (const file of [...FILES, "docs/adr/1.md", "wiki/meta/a.md", ".carryover.json"]) {
        const isYaml = file.endsWith(".yaml");
        const json = JSON.stringify({ name: CANARY, description: CANARY, [CANARY]: 1 });
        box.write(
          `../outside/${file}`,
          (file.endsWith(".json") && json) || (isYaml ? `current_feature: ${CANARY}` : PRIVATE),
        );
      }
      const outside = box.snapshot("../outside");
      box.write("~/.carryover/user/memory/own.md", page({ type: "user" }, "The user writes in Dutch"));
      spoil(box);

      const hooks = runEveryHook(box);
      assert.match(hooks["session-start"], /The user writes in Dutch/);
      assert.match(runEveryHook(box)["session-start"], /From now on, use pnpm/);
      const said = [...READING, ...WRITING].map((args) => {
        const { exitCode, stdout, stderr } = box.cli(args);
        assert.ok(exitCode <= 1, `${args[0]} ended with ${exitCode}: ${stderr}`);
        assert.doesNotMatch(stderr, /Cannot read properties|is not a function|call stack|ELOOP/, args[0]);
        return [args[0], stdout + stderr];
      });

      const zipped = box.exists("../memory.zip")
        ? unzipSync(Buffer.from(box.snapshot("..")["memory.zip"], "latin1"))
        : {};
      const kept = { ...box.snapshot("~/.carryover"), ...Object.fromEntries(said), ...hooks };
      for (const [place, text] of [...Object.entries(kept), ...Object.entries(zipped)])
        assert.ok(!Buffer.from(text).includes(CANARY), `${place} holds what is outside`);
      assert.equal(execaSync("grep", ["-rl", "-D", "skip", CANARY, box.dir], { reject: false }).stdout, "");
      assert.deepEqual(box.snapshot("../outside"), outside);
    });
  }
});
