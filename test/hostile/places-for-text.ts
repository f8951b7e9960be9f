// Every place where text from outside arrives, and all that reads it there.
import { applyEvent } from "../../src/handoff/record/apply-event.ts";
import { settleTurn } from "../../src/handoff/record/apply-turn.ts";
import { newRecord } from "../../src/handoff/record/record.ts";
import { HOSTS, hostNamed } from "../../src/hosts/hosts.ts";
import { fileHook } from "../../src/lifecycle/file.ts";
import { promptHook } from "../../src/lifecycle/prompt.ts";
import { startSession } from "../../src/lifecycle/session-start.ts";
import { stopHook } from "../../src/lifecycle/stop.ts";
import { subagentStartHook } from "../../src/lifecycle/subagent-start.ts";
import { toolFailureHook } from "../../src/lifecycle/tool-failure.ts";
import { withCatalogue } from "../../src/notes/catalogue/catalogue.ts";
import { redactor } from "../../src/store/redact.ts";
import { initProject } from "../../src/upkeep/init.ts";
import { Sandbox } from "../support/sandbox.ts";

/** Every punctuation mark, kinds of whitespace, and the pairs that open something or repeat with a gap. */
export const PIECES = [
  ..."!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ \t\n\u3000\u2028。1a",
  ...["a.", "a/", "a ", "a:", "1.", ". ", ", ", "- ", "\n ", "[[a", "**a", "<a>", "\\ "],
];

const RAN = [
  "§",
  "npm test §",
  "a=§ make",
  "cat <<A\n§",
  "cd § && pytest",
  "git commit -q -m §",
  "echo > §",
  "npm test | tail §",
];
const SAID = ["§", "Never §", "Next steps:\n- §", "# §", "Error: §", "[main §", "password=a§", "<command-name>§"];
/** The bare text is last, since it may open a code block. */
const LINES = ["- refund §", "- refund (source: §)", "| § |\n|--|\n| § |", "### §", "- **Files**: §", "- §", "§"];
const KEYS = ["title", "files", "tags", "date", "status", "updates"];

function momentIn(box: Sandbox, input = {}) {
  const report = (error) => {
    throw error;
  };
  const store = box.store();
  return { store, host: hostNamed("claude-code"), input: { events: [], cwd: box.dir, ...input }, report };
}

function recall(box: Sandbox, text: string) {
  const moment = momentIn(box, {
    prompt: text,
    paths: ["src/refund.ts"],
    failure: { command: `npm test ${text}`, output: `Error: ${text}` },
    agent: { id: "a", name: "Plan" },
  });
  for (const hook of [promptHook, fileHook, toolFailureHook, subagentStartHook]) hook.handle(moment);
}

function project() {
  const box = new Sandbox().writeAll({ "src/refund.ts": "" });
  initProject(box.store());
  return box;
}

function inFiles(files: Record<string, string>, lines: string[]) {
  return () => {
    const box = project();
    return (text: string) => {
      for (const [file, start] of Object.entries(files))
        box.write(file, `${start}${framed(lines.join("\n\n"), text)}\n`);
      startSession(momentIn(box));
      stopHook.handle({
        ...momentIn(box, { events: [{ type: "prompt", text: "Fix it", at: Date.now() }] }),
        id: "s-aaaaaa",
      });
      withCatalogue(box.store(), (catalogue) => catalogue.all());
      recall(box, "Why is the refund wrong?");
    };
  };
}

const framed = (frame: string, text: string) => frame.split("§").join(text);

function inEvents(frames: string[], eventsOf: (text: string) => object[]) {
  return () => (text: string) => {
    for (const frame of frames) {
      const record = newRecord("s-aaaaaa", "claude-code", 1);
      const update = { record, at: 1, clean: redactor(), locate: (path) => path };
      for (const event of eventsOf(framed(frame, text))) applyEvent(event, update);
      settleTurn(record, 1);
    }
  };
}

/** Each sets its place up, and gives what reads a text there. */
export const PLACES: Record<string, () => (text: string) => void> = {
  "a command": inEvents(RAN, (command) => [
    { type: "tool", action: { command } },
    { type: "command", command, output: "", failed: false },
  ]),
  "an output": inEvents(["§", "Error: §", "[main §"], (output) => [
    { type: "command", command: "npm test; git commit", output, failed: true },
  ]),
  "a prompt, an answer, a plan or a summary": inEvents(SAID, (text) => [
    ...HOSTS.flatMap((host) => host.inputOf({ prompt: text, compact_summary: text }, {}).events),
    ...["prompt", "say", "plan", "summary", "failure"].map((type) => ({ type, text })),
    { type: "edit", path: text },
  ]),
  "what recall is asked": () => {
    const box = project().writeAll({ "wiki/research/refund.md": "# Refund\n\nA refund can arrive twice.\n" });
    return (text) => recall(box, `Why is the refund ${text}`);
  },
  "a list": inFiles(
    {
      "memory/MEMORY.md": "## Hard Constraints\n\n",
      "memory/pitfalls.md": "## Active\n\n",
      "memory/current-feature.md": "## Steps\n\n",
      "wiki/hot.md": "## Recent Decisions\n\n",
      "wiki/index.md": "## Pages\n\n",
      "wiki/domains/refund.md": "## Current Truths\n\n",
    },
    LINES,
  ),
  "a page": inFiles({ "wiki/decisions/refund.md": "# Refund\n\n" }, LINES),
  "front matter or an anchor": inFiles({ "wiki/decisions/refund.md": "" }, [
    "---",
    ...KEYS.map((key) => `${key}: §`),
    "files: src/refund.ts#§",
    "---\n# Refund",
  ]),
  "the bridge or the journal": inFiles(
    {
      "memory/session-bridge.md": "## Waiting\n\n",
      [`memory/journal/${new Sandbox({ git: false }).store().today}.md`]: "## 10:00 Refund\n\n",
    },
    LINES,
  ),
  "another tool's files": inFiles(
    {
      "openspec/changes/refund/tasks.md": "## 1. Refund\n\n",
      "openspec/changes/refund/proposal.md": "## Why\n\n",
      "memory-bank/activeContext.md": "## Current Work\n\n",
      ".wingman/memory/context.md": "## Current Work\n\n",
      ".omgkit/memory/context/current-feature.md": "",
      ".claude/memory/MEMORY.md": "",
    },
    LINES,
  ),
};
