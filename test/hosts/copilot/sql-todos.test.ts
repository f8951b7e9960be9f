import assert from "node:assert/strict";
import { test } from "node:test";
import { sqlTodoEvents } from "../../../src/hosts/copilot/sql-todos.ts";

const TABLE = { "db-schema": "done", "db-seed": "in_progress", docs: "pending" };

const QUERIES: [query: string, changes: string[]][] = [
  [
    "INSERT INTO todos (id, title, description) VALUES\n -- first; of two\n ('a', 'Mend Ann''s (old) page; soon', 'x, y'),\n ('b', \"Ship\", datetime('now', 'utc'));",
    ["a open Mend Ann's (old) page; soon", "b open Ship"],
  ],
  ["insert or replace into todos values ('docs', 'Write docs', 'All', 'done')", ["docs done Write docs"]],
  ["INSERT OR IGNORE INTO todos (id, title) VALUES ('docs', 'Again'), (7, 'New')", ["7 open New"]],
  [
    "INSERT INTO todos (id, title, status) VALUES ('docs', 'Docs', 'blocked') ON CONFLICT(id) DO UPDATE SET title = excluded.title, status = excluded.status",
    ["docs open Docs"],
  ],
  [
    "UPDATE todos SET status='done' WHERE id IN ('db-seed','absent');\nUPDATE todos SET status = 'in_progress', updated_at = datetime('now') WHERE id = 'docs'",
    ["db-seed done", "docs active"],
  ],
  ["UPDATE todos SET status = 'done' WHERE id LIKE 'db-%' AND status != 'done'", ["db-seed done"]],
  [
    "UPDATE todos SET status = 'done' WHERE (id = 'docs' OR id = 'db-schema') AND status NOT IN ('done')",
    ["docs done"],
  ],
  ["UPDATE todos SET status = 'done'", ["db-schema done", "db-seed done", "docs done"]],
  ["UPDATE todos SET title = 'Seed it' WHERE id = 'db-seed'", ["db-seed active Seed it"]],
  [
    "UPDATE todos SET status = CASE id WHEN 'db-seed' THEN 'done' WHEN 'docs' THEN 'in_progress' ELSE status END",
    ["db-schema done", "db-seed done", "docs active"],
  ],
  [
    "UPDATE todos SET status = CASE WHEN id = 'docs' THEN 'pending' ELSE 'done' END WHERE status <> 'done'",
    ["db-seed done", "docs open"],
  ],
  ["DELETE FROM todo_deps; DELETE FROM todos;", ["db-seed dropped", "docs dropped"]],
  ["UPDATE todos SET status = 'done' WHERE id NOT IN (SELECT todo_id FROM todo_deps)", []],
  ["INSERT INTO todo_deps VALUES ('docs', 'db-seed'); SELECT * FROM todos; UPDATE cases SET status = 'done'", []],
];

for (const [query, changes] of QUERIES) {
  test(`todos follow ${query.replaceAll("\n", " ").slice(0, 70)}`, () => {
    const events = sqlTodoEvents(query, { ...TABLE });
    assert.deepEqual(
      events.map(({ key, status, text = "" }) => `${key} ${status} ${text}`.trim()),
      changes,
    );
  });
}
