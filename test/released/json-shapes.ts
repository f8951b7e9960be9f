// The JSON of each verb, as released. Add to it; never change or remove an entry.
import { oneOf, type Fields } from "./shape.ts";

const NOTE: Fields = {
  id: "string",
  path: "string",
  title: "string",
  scope: "string",
  kind: "string",
  status: "string",
  "date?": "string",
  marks: ["string"],
};
const COMMIT: Fields = { "sha?": "string", subject: "string" };
const CHECK: Fields = { name: "string", status: "string", detail: "string" };
const FILE_CHANGE: Fields = { action: "string", path: "string", detail: "string" };
const WRITTEN_NOTE: Fields = {
  id: "string",
  path: "string",
  title: "string",
  kind: "string",
  scope: oneOf("project", "local", "user"),
  superseded: ["string"],
  conflicts: ["string"],
  "notice?": "string",
};
const CHANGE: Fields = { name: "string", source: "string", path: "string", dryRun: "boolean" };
const FINDING: Fields = {
  path: "string",
  line: "number",
  severity: "string",
  rule: "string",
  message: "string",
  fixable: "boolean",
};
const GAUGE: Fields = { label: "string", used: "number", cap: "number", unit: "string" };
const INIT: Fields = {
  name: "string",
  root: "string",
  dryRun: "boolean",
  share: "boolean",
  memoryDir: "string",
  wikiDir: "string",
  created: ["string"],
  skipped: ["string"],
  configured: ["string"],
  protocol: { status: oneOf("added", "present", "no-file"), "file?": "string" },
  notices: ["string"],
  nextSteps: ["string"],
};

/** By the name that docs/json.md gives each. */
export const SHARED: Record<string, Fields> = {
  Note: NOTE,
  WrittenNote: WRITTEN_NOTE,
  Change: CHANGE,
  Check: CHECK,
  FileChange: FILE_CHANGE,
  Finding: FINDING,
  Gauge: GAUGE,
  InitReport: INIT,
};

export const ERROR: Fields = { error: "string" };

const OCCASION = { id: "string", day: "string" };

/** By verb, with its mode where the shape depends on it. */
const CURATED = { id: "string", path: "string", title: "string", kind: "string", scope: "string" } as const;

export const JSON_OF = {
  install: {
    ok: "boolean",
    dryRun: "boolean",
    changes: [{ ...FILE_CHANGE, action: oneOf("create", "update") }],
    "init?": INIT,
    checks: [CHECK],
  },
  "install --demo": { bridge: "string", briefing: "string", notice: "string" },
  uninstall: {
    dryRun: "boolean",
    changes: [{ ...FILE_CHANGE, action: oneOf("update", "restore", "remove", "skip") }],
    "memory?": "string",
  },
  doctor: { ok: "boolean", checks: [{ ...CHECK, status: oneOf("ok", "warn", "fail") }] },
  init: INIT,
  context: {
    text: "string",
    tokens: "number",
    bytes: "number",
    parts: [
      { name: "string", tokens: "number", bytes: "number", shown: "number", leftOut: ["string"], reason: "string" },
    ],
  },
  handoff: {
    path: "string",
    added: "number",
    closed: ["string"],
    notes: [{ id: "string", path: "string" }],
    "text?": "string",
  },
  save: {
    ...WRITTEN_NOTE,
    outcome: oneOf("saved", "proposed", "known", "refused"),
    warnings: ["string"],
    redacted: "boolean",
  },
  edit: {
    ...CURATED,
    outcome: oneOf("edited", "retired", "unchanged"),
    changed: [oneOf("title", "body", "anchors", "tags", "when")],
    version: "string",
    warnings: ["string"],
    redacted: "boolean",
  },
  move: {
    ...CURATED,
    outcome: oneOf("moved", "unchanged"),
    from: "string",
    superseded: ["string"],
    unreplaced: ["string"],
  },
  review: { candidates: [{ ...NOTE, body: "string", "source?": "string", supersedes: ["string"] }] },
  "review ID --accept": { ...WRITTEN_NOTE, outcome: oneOf("accepted", "rejected", "edited") },
  list: {
    notes: [
      {
        ...NOTE,
        scope: oneOf("project", "local", "user"),
        status: oneOf("current", "accepted", "candidate", "superseded", "expired", "history"),
      },
    ],
  },
  search: {
    results: [{ ...NOTE, score: "number", snippet: "string", line: "number", "replaces?": "string" }],
    hidden: "number",
    problems: ["string"],
  },
  load: {
    text: "string",
    tokens: "number",
    skills: ["string"],
    entries: [{ ...NOTE, whole: "boolean", history: "boolean", line: "number", text: "string" }],
    leftOut: ["string"],
    needsDeepSession: "boolean",
  },
  "show TURN": {
    id: "string",
    kind: oneOf("turn"),
    session: "string",
    started: "string",
    "branch?": "string",
    passages: [{ speaker: "string", text: "string" }],
    files: ["string"],
    commits: [COMMIT],
    passed: ["string"],
    failed: ["string"],
  },
  "show SESSION --full": { id: "string", kind: oneOf("conversation"), page: "number", pages: "number", turns: [{}] },
  timeline: {
    days: [
      {
        day: "string",
        sessions: [
          {
            id: "string",
            day: "string",
            "started?": "string",
            "host?": "string",
            "branch?": "string",
            goal: "string",
            "outcome?": "string",
            "outcomeOf?": "string",
            turns: ["string"],
            files: ["string"],
            commits: [COMMIT],
            open: ["string"],
          },
        ],
      },
    ],
    more: "boolean",
  },
  retro: {
    sessions: "number",
    said: [{ sessions: "number", quotes: [{ ...OCCASION, text: "string" }] }],
    errors: [
      { line: "string", sessions: "number", occasions: [{ ...OCCASION, command: "string", "remedy?": "string" }] },
    ],
    files: [{ kind: "string", count: "number", sessions: "number", files: [{ ...OCCASION, path: "string" }] }],
    notes: [{ ...NOTE, rule: "string", message: "string" }],
    more: "boolean",
  },
  why: {
    path: "string",
    "line?": "number",
    "commit?": { sha: "string", date: "string", subject: "string" },
    notes: [{ ...NOTE, text: "string" }],
    turns: [{ ...NOTE, reason: "string" }],
    more: "number",
  },
  "show NOTE": {
    ...NOTE,
    body: "string",
    "description?": "string",
    "source?": "string",
    "subject?": "string",
    "phase?": "string",
    "expires?": "string",
    "invalidated?": "string",
    tags: ["string"],
    when: ["string"],
    anchors: ["string"],
    replaces: [NOTE],
    replacedBy: [NOTE],
    conflicts: [NOTE],
  },
  "show SESSION": {
    id: "string",
    kind: oneOf("session"),
    host: "string",
    "branch?": "string",
    started: "string",
    updated: "string",
    "transcript?": "string",
    files: ["string"],
    commits: [{ "sha?": "string", subject: "string" }],
    items: [
      { section: oneOf("goal", "corrections", "done", "waiting", "error", "pitfalls", "discoveries"), text: "string" },
    ],
  },
  attach: {
    stranded: [{ name: "string", path: "string" }],
    "attached?": { name: "string", path: "string", files: "number", conflicts: ["string"] },
    dryRun: "boolean",
  },
  forget: {
    what: oneOf("note", "turn", "session", "project"),
    "id?": "string",
    title: "string",
    paths: ["string"],
    inGit: "boolean",
    "unreplaced?": ["string"],
    dryRun: "boolean",
  },
  // Its `pitfalls` is always empty, so the test asks for that list by name.
  "change start": { ...CHANGE, done: "number", total: "number", "next?": "string" },
  "change step": {
    ...CHANGE,
    done: "number",
    total: "number",
    "next?": "string",
    "ticked?": "string",
    "unplanned?": "boolean",
    pitfalls: ["string"],
  },
  "change archive": {
    ...CHANGE,
    source: oneOf("feature", "openspec"),
    written: "boolean",
    sessions: "number",
    notes: [{ id: "string", kind: "string", title: "string" }],
    pitfalls: ["string"],
    cleared: ["string"],
  },
  lint: {
    verdict: oneOf("PASS", "WARN", "FAIL"),
    findings: [{ ...FINDING, severity: oneOf("error", "warning", "info") }],
    fixed: [FINDING],
    failures: ["string"],
    "report?": "string",
    dryRun: "boolean",
  },
  status: {
    project: "string",
    initialised: "boolean",
    privateFolder: "string",
    scopes: [{ scope: oneOf("project", "local", "user"), current: "number", past: "number", history: "number" }],
    layouts: [
      {
        name: "string",
        title: "string",
        places: ["string"],
        read: "boolean",
        "reason?": oneOf("turned off", "migrated"),
        notes: "number",
        problems: ["string"],
      },
    ],
    caps: [GAUGE],
    briefing: [{ ...GAUGE, unit: oneOf("tokens", "bytes") }],
    "change?": { name: "string", progress: "string" },
    "handoff?": { id: "string", day: "string", "branch?": "string", goal: "string" },
    injected: { days: "number", tokens: "number", by: { "*": "number" } },
    candidates: "number",
    questions: "number",
    stale: { anchors: "number", expired: "number", conflicts: "number" },
    failures: [{ at: "string", what: "string", told: "boolean" }],
  },
  export: {
    path: "string",
    files: ["string"],
    redacted: ["string"],
    skipped: [{ name: "string", reason: "string" }],
    dryRun: "boolean",
  },
  sync: {
    remote: "string",
    conversations: "boolean",
    sent: [{ "project?": "string", name: "string", kind: "string", deleted: "boolean" }],
    received: [{ "project?": "string", name: "string", kind: "string", deleted: "boolean" }],
    conflicts: [{ "project?": "string", name: "string", kept: "string" }],
    skipped: [{ "project?": "string", name: "string", reason: "string" }],
    problems: ["string"],
    dryRun: "boolean",
  },
  import: {
    files: [
      {
        name: "string",
        outcome: oneOf("added", "same", "replaced", "merged", "kept", "skipped"),
        "path?": "string",
        remarks: ["string"],
        losers: ["string"],
      },
    ],
    setUp: "boolean",
    dryRun: "boolean",
  },
  migrate: {
    dryRun: "boolean",
    "created?": { memoryDir: "string", wikiDir: "string" },
    origins: [
      {
        name: "string",
        title: "string",
        places: ["string"],
        added: "number",
        known: "number",
        files: [{ from: "string", to: "string" }],
        entries: ["string"],
        remarks: ["string"],
        problems: ["string"],
        "stopped?": "string",
      },
    ],
    pastSessions: "number",
  },
  "migrate --transcripts": {
    dryRun: "boolean",
    recorded: "number",
    known: "number",
    passedOver: "number",
    problems: ["string"],
  },
} satisfies Record<string, Fields>;
