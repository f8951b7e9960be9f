// Memories with enough in them for every optional field and every list to appear.
import { Sandbox } from "../support/sandbox.ts";

export const NOT_TEXT = Buffer.from([0, 1, 2, 0, 255, 0, 0, 0]);

export function initialised() {
  const box = new Sandbox();
  box.run("init");
  return box;
}

/** The JSON of a command that may exit with 1. */
export function jsonOf(box: Sandbox, ...args: string[]) {
  return JSON.parse(box.cli([...args, "--json"]).stdout);
}

export function page(title: string, fields: Record<string, string> = {}, body = "It was weighed at length.") {
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}\n`);
  return `---\ndate: 2026-01-05\n${lines.join("")}---\n\n# ${title}\n\n${body}\n`;
}

/** Notes on webhooks: superseded, in conflict, expired, badly anchored, unreadable, and more than one load holds. */
export function withWebhookNotes() {
  const box = initialised();
  const gone = { files: "src/gone.ts" };
  box.writeAll({
    "wiki/decisions/redis.md": page("Queue webhooks in Redis", {
      id: "d-redis1",
      status: "superseded",
      superseded_by: "d-postg1",
      invalidated: "2026-02-01",
    }),
    "wiki/decisions/postgres.md": page("Queue webhooks in Postgres", {
      id: "d-postg1",
      status: "accepted",
      updates: "d-redis1",
      description: "One database less",
      source: "user",
      subject: "queue",
      when: ["adding a queue"],
      phase: "design",
      expires: "2999-01-01",
      tags: "[queue]",
      ...gone,
    }),
    "wiki/decisions/sqs.md": page("Queue webhooks in SQS", { status: "accepted", subject: "queue", source: "user" }),
    "wiki/decisions/freeze.md": page("Freeze the webhooks", { expires: "2026-01-06" }),
    "wiki/research/unreadable.md": NOT_TEXT,
    [`${box.json("status").privateFolder}/skills/build/SKILL.md`]: "Build it with make.\n",
  });
  for (let number = 1; number <= 30; number++) {
    box.write(`wiki/research/carrier-${number}.md`, page(`Parcel tracking of carrier ${number}`));
    box.edit("memory/pitfalls.md", (text) =>
      text.replace(/^## Active\n/m, `$&- Trap ${number} ${"is deep ".repeat(30)}\n`),
    );
  }
  return box;
}
