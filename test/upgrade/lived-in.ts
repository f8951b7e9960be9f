// A machine on which Carryover 0.1.0 was installed for its four hosts, and used for all that it could do.
import { filesOf } from "../support/layouts.ts";
import { Sandbox } from "../support/sandbox.ts";
import { ClaudeSession, SETTINGS, TURNS } from "./agents.ts";

export const HOSTS = ["claude-code", "codex", "gemini", "opencode"].flatMap((host) => ["--host", host]);
export const OWN_SETTINGS = {
  [SETTINGS["claude-code"]]:
    '{\n\t"model": "opus",\n\t"permissions": { "allow": ["Bash(make:*)"] },\n\t"hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "say done" }] }] }\n}\n',
  [SETTINGS.gemini]: '{\n  // Easier on the eyes\n  "ui": { "theme": "Dracula" }\n}\n',
};
export const EDITED_SKILL = "~/.claude/skills/memory-save/SKILL.md";

/** Each is in a transcript that the agent still has. */
export const ERASED = {
  note: "The old office was in Utrecht",
  userNote: "My daughter is called Saskia",
  session: "Draft the layoff announcement",
  disabledSession: "Calculate the salary bands",
  project: "Prototype the acquisition model",
};
export const REJECTED = "Always squash commits";

const SAVES = [
  ["constraint", "Money is integer cents", "--subject", "money.unit"],
  ["preference", "Prefer small commits", "--source", "user"],
  ["pitfall", "The sandbox sends webhooks out of order", "--file", "src/refunds.js#apply", "--body", "Sort them."],
  ["pitfall", "The bank's test server is down", "--expires", "2020-01-01"],
  ["contract", "A refund never exceeds its order", "--file", "src/refunds.js:1-2"],
  ["decision", "Keep the ledger in SQLite", "--subject", "storage"],
  ["decision", "Keep the ledger in Postgres", "--supersedes", "Keep the ledger in SQLite"],
  ["pattern", "Retry with an idempotency key", "--tag", "webhooks"],
  ["research", "缓存 of exchange rates: PR #7", "--body", "Rates change at 16:00."],
  ["rule", "Invoices round half to even", "--domain", "billing"],
  ["project", "The audit is in March"],
  ["reference", "The payment dashboard lists failed webhooks"],
  ["user", "Writes in Dutch and English"],
  ["feedback", "Show the failing test first"],
  ["pitfall", "The VPN drops long uploads", "--scope", "local"],
  ["constraint", "Sign every tag", "--scope", "user"],
  ["preference", "Avoid abbreviations in names", "--propose"],
  ["preference", REJECTED, "--propose"],
  ["project", ERASED.note],
  ["user", ERASED.userNote],
];

/** Runs commands of the build whose `cli.cjs` is `file`. Each must succeed, and gives its JSON. */
export function cliOf(box: Sandbox, file: string) {
  return (...args: string[]) => JSON.parse(box.built().cli([...args, "--json"], { file, reject: true }).stdout);
}

export function livedIn(file: string) {
  const box = new Sandbox({ project: "ledger" }).writeAll({
    ...OWN_SETTINGS,
    "README.md": "# Ledger\n\nKeeps the books of a small shop.\n",
    "CLAUDE.md": "# Rules\n\n- Never edit the generated client.\n",
    "src/refunds.js": "export function apply(refund) {\n  return refund.cents;\n}\n",
  });
  const old = cliOf(box, file);
  old("install", ...HOSTS);
  box.edit(SETTINGS.gemini, (text) => text.replace("Dracula", "Solarized"));
  box.edit(EDITED_SKILL, (text) => `${text}\nSave in Dutch.\n`);
  box.write("~/.carryover/config.json", '{ "caps": { "activePitfalls": 15 }, "redact": ["ACME-[0-9]{6}"] }\n');

  old("init");
  const ids = Object.fromEntries(SAVES.map((args) => [args[1], old("save", ...args).id]));
  box.edit("memory/pitfalls.md", (text) => text.replace("## Active\n", "## Active\n\n- Cron runs in UTC\n"));
  box.writeAll(filesOf(box, "wingman"));
  old("migrate", "--from", "wingman");
  box.write(`${old("status").privateFolder}/skills/release/SKILL.md`, "---\nname: release\n---\nTag only from main.\n");
  old("change", "start", "partial-refunds", "--step", "Add the column", "--step", "Round the remainder");
  old("change", "step", "1");
  box.commitAll();

  const sessions = workIn(box);
  old("handoff", "--next", "Backfill the old refunds", "--discovery", "The bank rounds down");
  box.edit("memory/session-bridge.md", (text) => text.replace(/^.*Backfill.*$/m, "$&\n- Ask the accountant"));
  old("review", ids[REJECTED], "--reject");
  for (const id of [ids[ERASED.note], ids[ERASED.userNote], sessions.erased.id]) old("forget", id);

  box.git("worktree", "add", "-q", "-b", "reports", "../reports");
  const worktree = box.at("../reports");
  finish(new ClaudeSession(worktree), "Add the monthly report", "The report groups refunds by month.");

  const uninitialised = box.at("../scripts").makeRepository();
  finish(new ClaudeSession(uninitialised), ERASED.project, "The model is drafted.");
  cliOf(uninitialised, file)("forget", "--project");
  finish(new ClaudeSession(uninitialised), "Rotate the backup logs", "Logs now rotate weekly.");

  const archive = old("export", "../memory.zip", "--private", "--history").path;
  return { box, worktree, uninitialised, archive, open: sessions.open };
}

function finish(session: ClaudeSession, goal: string, answer: string) {
  session.start();
  return session.prompt(goal).edit(`src/${session.sessionId}.js`).say(answer).stop().end();
}

function workIn(box: Sandbox) {
  const answer = `Empty files give no rows, since the parser skips a missing header. ${ERASED.note}. ${ERASED.userNote}.`;
  finish(new ClaudeSession(box), "Make the importer read empty files for ACME-123456", answer);
  const erased = finish(new ClaudeSession(box), ERASED.session, "It is drafted.");
  finish(new ClaudeSession(box, { CARRYOVER_DISABLE: "1" }), ERASED.disabledSession, "They are calculated.");
  for (const [host, turn] of Object.entries(TURNS)) turn(box, `Mend the ${host} exporter`);

  const open = new ClaudeSession(box);
  open.start();
  open
    .prompt("Add partial refunds. From now on, always run the linter before you commit.")
    .todos({ "Write the migration": "completed", "Test the remainder": "in_progress" })
    .edit("src/partial.js")
    .fails("npm test", "AssertionError: expected 33 to equal 34\nTests: 1 failed, 4 passed, 5 total")
    .say("The migration is written, and one test still fails.")
    .stop();
  return { erased, open };
}
