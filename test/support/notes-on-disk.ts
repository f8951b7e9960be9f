// Memory written by hand, as recall's tests need it.
import { Sandbox } from "./sandbox.ts";

export function page(title: string, body: string, fields: Record<string, string> = {}) {
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${value}\n`);
  return `${lines.length > 0 ? `---\n${lines.join("")}---\n\n` : ""}# ${title}\n\n${body}\n`;
}

export function list(heading: string, entries: string[]) {
  return `## ${heading}\n\n${entries.map((entry) => `- ${entry}\n`).join("")}\n`;
}

export const pitfalls = (...entries: string[]) => ({ "memory/pitfalls.md": list("Active", entries) });

export function project(files: Record<string, string>, settings = {}) {
  return new Sandbox().writeAll({ ".carryover.json": JSON.stringify(settings), ...files });
}
