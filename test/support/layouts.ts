// Other tools' memory in a sandbox, from the trees in fixtures/layouts.
import { join } from "node:path";
import { withCatalogue } from "../../src/notes/catalogue/catalogue.ts";
import { claudeSlug } from "../../src/notes/layouts/claude-code-folders.ts";
import { layoutsFound } from "../../src/notes/layouts/found.ts";
import { truthOf } from "../../src/notes/truth.ts";
import { FIXTURES, Sandbox } from "./sandbox.ts";

/** A fixture's files by where they go. Its HOME/ is the home folder, and SLUG the project's name in Claude Code. */
export function filesOf(box: Sandbox, fixture: string): Record<string, Buffer> {
  const entries = Object.entries(box.snapshot(join(FIXTURES, "layouts", fixture))).map(([name, bytes]) => [
    name.replace(/^HOME/, "~").replace("dot-claude", ".claude").replace("SLUG", claudeSlug(box.dir)),
    Buffer.from(bytes, "latin1"),
  ]);
  return Object.fromEntries(entries);
}

export function withFixture(fixture: string, options = {}) {
  const box = new Sandbox(options);
  return box.writeAll(filesOf(box, fixture));
}

export function configure(box: Sandbox, settings: object) {
  box.write("~/.carryover/config.json", JSON.stringify(settings));
  return box;
}

/** Every note that is no listing, with its truth. */
export function notesOf(box: Sandbox, now?: string) {
  return withCatalogue(box.store(now), (catalogue) =>
    catalogue
      .all()
      .filter(({ listing }) => !listing)
      .map((note) => ({ ...note, truth: truthOf(catalogue, note) })),
  );
}

export function noteOf(box: Sandbox, title: string, now?: string) {
  const found = notesOf(box, now).filter((note) => note.title.startsWith(title));
  if (found.length !== 1) throw new Error(`${found.length} notes are called "${title}"`);
  return found[0];
}

export function foundIn(box: Sandbox) {
  return withCatalogue(box.store(), layoutsFound);
}

export function titlesFor(box: Sandbox, query: string, ...flags: string[]): string[] {
  return box.json("search", query, ...flags).results.map(({ title }) => title);
}
