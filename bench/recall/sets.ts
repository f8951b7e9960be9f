// The retrieval sets, each corpus as a project whose notes are real Markdown files.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { shortHash } from "../../src/store/hash.ts";
import { ROOT, Sandbox } from "../../test/support/sandbox.ts";

export interface Sample {
  id: string;
  date: string;
  title: string;
  text: string;
}

export interface Question {
  query: string;
  relevant: string[];
  /** The constants were fitted to the other half of the queries. Both halves were in view, so it is no blind test. */
  isUnfitted: boolean;
}

export interface Corpus {
  name: string;
  notes: Sample[];
  questions: Question[];
}

/** The folder that the command names. It has a folder for each set, `projects`, and negatives.txt. */
export function recallFolder(): string {
  return resolve(process.argv[2] ?? join(ROOT, "../shared/data/recall"));
}

export function setsIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const sets = names.filter((name) => existsSync(join(folder, name, "notes.jsonl")));
  if (sets.length === 0) throw new Error(`${folder} has no SET/notes.jsonl. Name the folder that holds the sets.`);
  return sets;
}

export function linesIn(path: string): string[] {
  return readFileSync(path, "utf8").split("\n").filter(Boolean);
}

export function corporaIn(folder: string): Corpus[] {
  const [notes, queries] = ["notes", "queries"].map((name) =>
    linesIn(join(folder, `${name}.jsonl`)).map((line) => JSON.parse(line)),
  );
  return [...new Set<string>(notes.map(({ corpus }) => corpus))].map((name) => ({
    name,
    notes: notes.filter(({ corpus }) => corpus === name),
    questions: queries
      .filter(({ corpus }) => corpus === name)
      .map(({ query, relevant }) => ({ query, relevant, isUnfitted: parseInt(shortHash(query, 4), 36) % 2 === 1 })),
  }));
}

export function projectOf(notes: Sample[]): Sandbox {
  const box = new Sandbox({ git: false }).writeAll({ ".carryover.json": "{}" });
  for (const { id, date, title, text } of notes) {
    // Without a title of its own, a note would take its text's first heading for one.
    box.write(`wiki/notes/${id}.md`, `---\ntitle: ${JSON.stringify(title || id)}\ndate: ${date}\n---\n\n${text}\n`);
  }
  return box;
}

export function idOf(path: string): string {
  return /([^\\/]+)\.md$/.exec(path)?.[1] ?? "";
}
