import assert from "node:assert/strict";
import { test } from "node:test";
import { list, page, pitfalls, project } from "../support/notes-on-disk.ts";
import { installed, session } from "./support/agent.ts";
import { call, claudeCode, UNATTENDED } from "./support/claude-code.ts";

const BY_PROMPT = "Thumbnails are rendered by libvips in a worker";
const BY_FILE = "Rounding happens once, on the total";
const BY_ERROR = "the Postgres container is down";
const BY_COMMAND = "Its exit status is all that counts";
const CONSTRAINT = "Money is integer cents";

/** The briefing has no place for research pages, so only recall can bring them. */
const memory = () =>
  project({
    "memory/MEMORY.md": list("Hard Constraints", [CONSTRAINT]),
    "wiki/research/images.md": page("Image pipeline", `${BY_PROMPT}.`),
    "wiki/research/sums.md": page("Sums", `${BY_FILE}.`, { files: "src/refunds.js" }),
    "wiki/research/database.md": page("ECONNREFUSED on port 5432", `It means that ${BY_ERROR}.`),
    "wiki/research/check.md": page("Never run `./check.sh` twice", `${BY_COMMAND}.`),
    "src/refunds.js": "export const refund = () => 0;\n",
    "check.sh": "echo 'Error: connect ECONNREFUSED 127.0.0.1:5432' >&2; exit 1\n",
  });

const times = (text, fact) => text.split(fact).length - 1;

test("a note reaches the model by prompt, by file, by command and by error, each once and no sooner", async () => {
  const box = await installed(claudeCode, { box: memory() });
  const file_path = box.path("src/refunds.js");
  const failing = call("Bash", { command: "sh check.sh" });
  const turn = [
    call("Read", { file_path }),
    failing,
    call("Edit", { file_path, old_string: "0", new_string: "1" }),
    failing,
  ];
  const { turns } = await session(claudeCode, box, "Why are the libvips thumbnails blurry?", {
    turn,
    args: UNATTENDED,
  });
  const counts = (text) => [BY_PROMPT, BY_FILE, BY_COMMAND, BY_ERROR].map((fact) => times(text, fact)).join("");
  assert.deepEqual(turns.map(counts), ["1000", "1100", "1111", "1111", "1111"]);
  assert.match(box.read("src/refunds.js"), /=> 1/);

  const again = await session(claudeCode, box, "Sharpen the libvips thumbnails", { args: ["--continue"] });
  assert.equal(counts(again.opening), "1111");
});

test("a subagent is told the hard constraints and the notes of the file that it reads, each once", async () => {
  const box = await installed(claudeCode, { box: memory() });
  const read = call("Read", { file_path: box.path("src/refunds.js") });
  const delegate = call("Agent", {
    description: "Look",
    prompt: "Errand 7: look at the refunds",
    subagent_type: "memory-searcher",
    run_in_background: false,
  });
  const { turns } = await session(claudeCode, box, "Look around", { turn: [read, delegate, read], args: UNATTENDED });
  const own = turns.filter((text) => text.includes("You answer one question from Carryover's memory"));
  assert.deepEqual(
    own.map((text) => [times(text, CONSTRAINT), times(text, BY_FILE)]),
    [
      [1, 0],
      [1, 1],
    ],
  );
});

test("a note on a command does not approve it", async () => {
  const box = await installed(claudeCode, { box: project(pitfalls("Never run `npm init -y` here")) });
  const { turns } = await session(claudeCode, box, "Set it up", { turn: [call("Bash", { command: "npm init -y" })] });
  assert.match(turns[1], /About this command\n- Never run/);
  assert.equal(box.exists("package.json"), false);
});
