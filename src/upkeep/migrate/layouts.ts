// Copies the folders of one layout, and then has them no longer read.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import { confined, filesUnder, parseFile, type OpenSource } from "../../notes/catalogue/files.ts";
import { isOurFolder } from "../../notes/layouts/corgispec.ts";
import type { Layout } from "../../notes/layouts/layout.ts";
import { markMigrated, sharedNameOf, wasMigrated } from "../../notes/layouts/migrated.ts";
import type { Note } from "../../notes/note.ts";
import type { Source } from "../../notes/read/source.ts";
import { registerDomain } from "../../notes/write/project-notes.ts";
import { noting } from "../../store/errors.ts";
import { parseSettings } from "../../store/jsonc.ts";
import { withSlashes } from "../../store/paths.ts";
import { PROJECT_FILE } from "../../store/project.ts";
import { namesIn, readText, statOf } from "../../store/read-file.ts";
import { shownPath, updateFile, type Store } from "../../store/store.ts";
import { textOf } from "../../text/front-matter.ts";
import { unique } from "../../text/strings.ts";
import { planFile } from "./copies.ts";
import { emptyPlan, type Plan, type Planning } from "./plan.ts";

/** `again` also looks through folders that were migrated before, for what is new in them. */
export function planLayout(planning: Planning, layout: Layout, again: boolean): Plan {
  const { store } = planning;
  const before = planning.catalogue.store;
  const plan = emptyPlan(layout.name, layout.title ?? layout.name);
  const skills = (layout.skills?.(before) ?? []).map((root): Source => ({ root, scope: "local" }));
  const found = [...layout.sources(before), ...skills.filter(({ root }) => statOf(root))];
  const due = found.filter((source) => again || !wasMigrated(before, source));
  const copied = due.filter(({ root }) => !isOurFolder(store, root));
  plan.places = found.map(({ root }) => shownPath(store, root));
  plan.needsTree = due.some(({ scope }) => scope === "project");
  plan.problems.push(...(layout.problems?.(before) ?? []));
  if (due.length < found.length)
    plan.remarks.push(`Migrated before. For what is new there, add --from ${layout.name}.`);
  if (copied.length < due.length) plan.remarks.push("Its folders have our own form, so they are adopted as they are.");

  const rows: Note[] = [];
  const earlier = plan.problems.length;
  const take = (source: Source): true => {
    if (skills.includes(source)) planSkills(store, plan, source.root);
    else rows.push(...planSource(planning, plan, confined(store, { ...source, layout })));
    return true;
  };
  const whole = copied.filter((source) => noting(plan.problems, () => take(source)));
  if (whole.length > 0) plan.remarks.push(`The originals stay, and are no longer read.`);
  const stillLoaded = "The agent still loads the originals, and what it adds there is missed. Turn its own memory off.";
  if (whole.some(({ loadedBy }) => loadedBy)) plan.remarks.push(stillLoaded);
  if (whole.length > 0 && plan.problems.length > earlier)
    plan.remarks.push(`Mend what is named below, then take it with --from ${layout.name}.`);
  plan.finish = (target) => {
    for (const row of rows) register(target, row);
    for (const source of whole) stopReading(target, source);
  };
  return plan;
}

/** Gives the rows of its Domain Registry. */
function planSource(planning: Planning, plan: Plan, source: OpenSource): Note[] {
  const { store } = planning;
  return filesUnder(source).flatMap((path) => {
    const { notes = [], problem } = parseFile(store, [source], 0, path) ?? {};
    if (problem) plan.problems.push(problem);
    const name = withSlashes(path.slice(source.root.length + 1));
    if (notes.length > 0) planFile(planning, plan, { path, name, notes, text: store.redact(readText(path) ?? "") });
    return notes.filter(({ slot }) => slot === "domain");
  });
}

/** With the text files beside each, which it may point at. */
function planSkills(store: Store, plan: Plan, folder: string): void {
  for (const skill of namesIn(folder).filter((name) => statOf(join(folder, name, "SKILL.md")))) {
    const isThere = statOf(join(store.paths.skills, skill, "SKILL.md")) !== undefined;
    plan.known += Number(isThere);
    for (const name of isThere ? [] : (readdirSync(join(folder, skill), { recursive: true }) as string[])) {
      const path = join(folder, skill, name);
      if (!statOf(path)?.isFile() || readText(path, undefined, false)?.includes("\0")) continue;
      const text = readText(path) ?? "";
      const copy = { from: shownPath(store, path), path: join(store.paths.skills, skill, name), text };
      plan.files.push({ ...copy, notes: Number(name === "SKILL.md"), mode: statOf(path)?.mode });
    }
  }
}

function register(store: Store, { domain = "", title, fields }: Note): void {
  const isFolder = !statOf(join(store.paths.wiki, "domains", `${domain}.md`));
  const keys = ["read_when", "aliases", "related_domains", "status"];
  const [when, aliases, related, status] = keys.map((key) => textOf(fields[key]));
  const file = `wiki/domains/${domain}${isFolder ? "/index" : ""}.md`;
  registerDomain(store, domain, file, { title, when, aliases, related, status });
}

function stopReading(store: Store, source: Source): void {
  const name = sharedNameOf(store, source);
  if (name === undefined) return markMigrated(store, source);
  const file = join(store.project.root, PROJECT_FILE);
  updateFile(store, file, (text = "{}") => {
    const { migrated = [] } = parseSettings(text, file);
    const formattingOptions = { insertSpaces: true, tabSize: 2 };
    return applyEdits(text, modify(text, ["migrated"], unique([migrated, name].flat()), { formattingOptions }));
  });
}
