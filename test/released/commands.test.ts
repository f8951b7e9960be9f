// The command line, as released. Add to these tables; never change or remove an entry.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { ERROR } from "./json-shapes.ts";
import { KINDS } from "./kinds.ts";
import { initialised, page } from "./memories.ts";
import { assertShape } from "./shape.ts";

const HOSTS = ["claude-code", "codex", "gemini", "opencode", "copilot", "cursor"];
const SCOPES = ["project", "local", "user"];
const ORIGINS = [
  "corgispec",
  "omgkit",
  "kon",
  "wingman",
  "claude-code",
  "journal-tree",
  "memory-bank",
  "kiro",
  "serena",
  "gsd",
  "remember",
  "handoff",
  "decisions",
  "solutions",
  "folders",
  "instructions",
  "openspec",
  "docs",
];

interface Verb {
  /** Each list of arguments that it takes. Without this, it takes none. */
  forms?: string[][];
  switches?: string[];
  values?: string[];
  choices?: Record<string, string[]>;
}

const VERBS: Record<string, Verb> = {
  install: { switches: ["--no-memory", "--demo", "--dry-run"], values: ["--project"], choices: { "--host": HOSTS } },
  uninstall: { switches: ["--dry-run"], values: ["--project"], choices: { "--host": HOSTS } },
  doctor: {},
  attach: { forms: [[], ["app-1"]], switches: ["--dry-run"] },
  init: { switches: ["--share", "--dry-run"] },
  context: { switches: ["--explain"] },
  handoff: { values: ["--done", "--next", "--pitfall", "--discovery", "--close"] },
  save: {
    forms: [["pitfall", "title"]],
    switches: ["--propose"],
    values: [
      "--body",
      "--file",
      "--tag",
      "--when",
      "--subject",
      "--supersedes",
      "--expires",
      "--valid-from",
      "--domain",
      "--phase",
      "--description",
      "--source",
    ],
    choices: { "--scope": SCOPES },
  },
  edit: {
    forms: [["id"]],
    switches: ["--retire"],
    values: ["--title", "--body", "--file", "--tag", "--when", "--if-version", "--keep"],
    choices: { "--clear": ["body", "file", "tag", "when"] },
  },
  move: { forms: [["id"]], choices: { "--scope": SCOPES } },
  review: {
    forms: [[], ["id"]],
    switches: ["--accept", "--reject"],
    values: ["--title", "--body", "--kind"],
    choices: { "--scope": SCOPES },
  },
  list: { switches: ["--history"], values: ["--kind", "--tag", "--limit"], choices: { "--scope": SCOPES } },
  search: {
    forms: [["word"], ["three", "more", "words"]],
    switches: ["--history", "--all-projects"],
    values: ["--limit", "--since", "--until", "--kind"],
    choices: { "--scope": SCOPES },
  },
  load: { forms: [["word"], ["three", "more", "words"]], values: ["--agent"] },
  show: { forms: [["id"]], switches: ["--full", "--all-projects"], values: ["--page"] },
  timeline: { switches: ["--all-projects"], values: ["--since", "--until", "--file", "--branch", "--limit"] },
  why: { forms: [["path"]], values: ["--limit"] },
  forget: { forms: [[], ["id"]], switches: ["--project", "--conversations", "--dry-run"] },
  "change start": { forms: [["name"]], switches: ["--dry-run"], values: ["--description", "--criterion", "--step"] },
  "change step": { forms: [[], ["2"]], switches: ["--dry-run"], values: ["--add", "--note"] },
  "change archive": { forms: [[], ["name"]], switches: ["--force", "--dry-run"], values: ["--outcome", "--since"] },
  retro: { values: ["--since", "--limit"] },
  lint: { switches: ["--fix", "--fold", "--report", "--dry-run"] },
  status: {},
  export: { forms: [["memory.zip"]], switches: ["--private", "--history", "--conversations", "--force", "--dry-run"] },
  import: { forms: [["memory.zip"]], switches: ["--private", "--dry-run"] },
  sync: { forms: [[], ["memory.git"]], switches: ["--conversations", "--no-conversations", "--dry-run"] },
  migrate: { switches: ["--transcripts", "--dry-run"], choices: { "--from": ORIGINS } },
  ui: { switches: ["--no-open", "--demo"], values: ["--port"] },
  mcp: {},
};

const box = initialised();

/** The folder of -C is looked at once the line is parsed, so a missing one tries a line without running its verb. */
function isParsed(args: string[]) {
  return box.cli([...args, "--json", "-C", "no-such-folder"]).stdout.includes("no-such-folder");
}

test("a line with an unknown verb, flag or choice, or one argument too many, is told from one that parses", () => {
  for (const line of ["no-such-verb", "list --no-such-flag", "list --scope no-such-scope", "show one two"])
    assert.ok(!isParsed(line.split(" ")), line);
});

for (const [name, { forms = [[]], switches = [], values = [], choices = {} }] of Object.entries(VERBS)) {
  test(`${name} keeps its arguments, flags and choices`, () => {
    const verb = name.split(" ");
    // Only a flag that takes a value is parsed with "=".
    const flags = [
      ...values.map((flag) => `${flag}=1`),
      ...Object.entries(choices).flatMap(([flag, all]) => all.flatMap((choice) => [flag, choice])),
      ...switches,
    ];
    for (const line of forms.map((args) => [...verb, ...args, ...flags])) assert.ok(isParsed(line), line.join(" "));
  });
}

const repeated = (flag: string, values: string[]) => values.flatMap((value) => [flag, value]);

function assertHas(text: string, parts: string[]) {
  assert.deepEqual(
    parts.filter((part) => !text.includes(part)),
    [],
    text,
  );
}

test("save takes every kind", () => {
  for (const kind of KINDS) assert.equal(box.json("save", kind, `A note that is a ${kind}`).kind, kind);
});

test("save keeps what each flag says; --file, --tag and --supersedes repeat", () => {
  const old = ["Ship on Fridays", "Ship on Mondays"].map((title) => box.json("save", "decision", title).id);
  const details = {
    subject: "shipping",
    phase: "design",
    description: "Small steps",
    source: "Ann",
    expires: "2999-01-01",
  };
  const anchors = ["src/a.ts", "src/*.js", "src/a.ts#ship", "src/a.ts:1-2"];
  box.write("src/a.ts", "export function ship() {\n}\n");
  const flags = [
    ...Object.entries(details).flatMap(([name, value]) => [`--${name}`, value]),
    ...["--valid-from", "2026-01-05", "--body", "-"],
    ...repeated("--file", anchors),
    ...repeated("--tag", ["release", "habit"]),
    ...repeated("--supersedes", old),
  ];
  const saved = JSON.parse(
    box.cli(["save", "decision", "Ship daily", ...flags, "--json"], { input: "Piped in." }).stdout,
  );
  const note = box.json("show", saved.id);
  assert.deepEqual(note, { ...note, ...details, anchors, date: "2026-01-05", tags: ["release", "habit"] });
  assert.deepEqual(saved.superseded, old);
  assert.match(note.body, /Piped in/);
  assert.match(box.json("save", "rule", "Round half up", "--domain", "billing").path, /billing/);
});

test("each flag of handoff repeats", () => {
  const flags = ["done", "next", "pitfall", "discovery"].flatMap((name) =>
    repeated(`--${name}`, [`First ${name}`, `Second ${name}`]),
  );
  assert.equal(box.json("handoff", ...flags).added, 8);
  assert.equal(box.json("handoff", ...repeated("--close", ["First next", "Second next"])).closed.length, 2);
});

test("--kind and --scope of search repeat, and its dates can be days ago", () => {
  box.run("save", "pitfall", "Parcels get lost");
  box.run("save", "user", "Collects parcels", "--scope", "user");
  box.run("save", "reference", "Parcels are tracked online", "--scope", "local");
  const kindsFound = (...flags: string[]) =>
    box
      .json("search", "parcels", ...flags)
      .results.map(({ kind }) => kind)
      .sort();
  assert.deepEqual(kindsFound(...repeated("--kind", ["pitfall", "user"])), ["pitfall", "user"]);
  assert.deepEqual(kindsFound(...repeated("--scope", ["local", "user"])), ["reference", "user"]);
  assert.equal(kindsFound("--since", "7d", "--until", "2999-01-01", "--limit", "2").length, 2);
});

test("--criterion, --step, --add and --note of change repeat, and a step is named by number or words", () => {
  const pair = (word: string) => [`First ${word}`, `Second ${word}`];
  const flagsFor = (...words: string[]) => words.flatMap((word) => repeated(`--${word}`, pair(word)));
  const { path } = box.json("change", "start", "refunds", ...flagsFor("criterion", "step"));
  box.run("change", "step", ...flagsFor("add", "note"));
  assertHas(box.read(path), ["criterion", "step", "add", "note"].flatMap(pair));
  assert.equal(box.json("change", "step", "2").ticked, "Second step");
  assert.equal(box.json("change", "step", "First add").ticked, "First add");
});

test("--from of migrate repeats", () => {
  const other = new Sandbox().writeAll({
    "memory-bank/projectbrief.md": page("Brief"),
    "docs/queue.md": page("Queue"),
  });
  const { origins } = other.json("migrate", "--dry-run", ...repeated("--from", ["memory-bank", "docs"]));
  assert.deepEqual(origins.map(({ name }) => name).sort(), ["docs", "memory-bank"]);
});

test("--host of install and uninstall repeats", () => {
  const other = new Sandbox();
  for (const verb of ["install", "uninstall"]) {
    const { changes } = other.json(verb, ...repeated("--host", ["codex", "opencode"]));
    assertHas(JSON.stringify(changes), [".codex/hooks.json", "opencode/plugins/carryover.js"]);
  }
});

test("--json and -C work before and after the verb", () => {
  for (const line of [
    ["--json", "-C", box.dir, "status"],
    ["status", "--json", "-C", box.dir],
  ])
    assert.equal(JSON.parse(box.cli(line, { cwd: box.home }).stdout).initialised, true);
});

test("--version prints the bare version, and --help the usage", () => {
  for (const flag of ["--version", "-V"]) assert.match(box.run(flag), /^\d+\.\d+\.\d+\S*$/);
  for (const line of ["--help", "-h", "help", "help save", "change start --help"])
    assert.match(box.run(...line.split(" ")), /carryover/);
});

test("a failure exits with 1 and wrong usage with 2, and both print an error with --json", () => {
  for (const [line, code] of [
    ["show d-000000", 1],
    ["forget", 2],
    ["list --limit none", 2],
  ] as const) {
    const { exitCode, stdout, stderr } = box.cli([...line.split(" "), "--json"]);
    assert.equal(exitCode, code, line);
    assertShape(ERROR, [JSON.parse(stdout)]);
    assertHas(stderr, [JSON.parse(stdout).error]);
  }
});

test("a line that does not parse exits with 2", () => {
  for (const line of ["no-such-verb", "list --no-such-flag", "list --scope no-such-scope", "show"])
    assert.equal(box.cli(line.split(" ")).exitCode, 2, line);
});

test("a search that finds nothing exits with 0; lint and doctor exit with 1 for what they find", () => {
  assert.equal(box.cli(["search", "zeppelin"]).exitCode, 0);
  box.write("wiki/research/kafka.md", page("Kafka", {}, "See [[wiki/nowhere]]."));
  for (const verb of ["lint", "doctor"]) assert.equal(box.cli([verb]).exitCode, 1, verb);
});
