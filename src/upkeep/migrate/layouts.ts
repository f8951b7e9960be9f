// Copies the folders of one layout. They are still read afterwards, since their tool may go on writing.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { confined, filesUnder, parseFile, type OpenSource } from "../../notes/catalogue/files.ts";
import { isOurFolder } from "../../notes/layouts/corgispec.ts";
import type { Layout } from "../../notes/layouts/layout.ts";
import { isClosed } from "../../notes/layouts/migrated.ts";
import type { Note } from "../../notes/note.ts";
import { nameWithin, type Source } from "../../notes/read/source.ts";
import { registerDomain } from "../../notes/write/project-notes.ts";
import { noting } from "../../store/errors.ts";
import { runGit } from "../../store/git.ts";
import { isInside } from "../../store/paths.ts";
import { namesIn, readText, statOf } from "../../store/read-file.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { textOf } from "../../text/front-matter.ts";
import { unique } from "../../text/strings.ts";
import { planFile } from "./copies.ts";
import { Ledger } from "./ledger.ts";
import { emptyPlan, type Plan, type Planning } from "./plan.ts";

/** A folder that 0.1.0 migrated is looked through only if its layout `isNamed`. */
export function planLayout(planning: Planning, layout: Layout, isNamed: boolean): Plan {
  const { store } = planning;
  const before = planning.catalogue.store;
  const plan = emptyPlan(layout.name, layout.title ?? layout.name);
  const skills = (layout.skills?.(before) ?? []).map((root): Source => ({ root, scope: "local" }));
  const found = [...layout.sources(before), ...skills.filter(({ root }) => statOf(root))];
  const due = found.filter((source) => isNamed || !isClosed(before, source));
  const copied = due.filter(({ root }) => !isOurFolder(store, root));
  plan.places = found.flatMap((source) => placesOf(source).map((path) => shownPath(store, path)));
  plan.problems.push(...(layout.problems?.(before) ?? []));
  if (due.length < found.length)
    plan.remarks.push(`Migrated before, and no longer read. For what is new there, add --from ${layout.name}.`);
  if (copied.length < due.length) plan.remarks.push("Its folders have our own form, so they are adopted as they are.");

  const finishers = copied.flatMap((source) => {
    const take = (): Plan["finish"] =>
      skills.includes(source)
        ? void planSkills(store, plan, source.root)
        : planSource(planning, plan, confined(store, { ...source, layout }));
    return noting(plan.problems, take) ?? [];
  });
  plan.finish = (target) => finishers.forEach((finish) => finish(target));
  plan.needsTree =
    copied.length < due.length ||
    plan.drafts.some(({ scope }) => scope === "project") ||
    plan.files.some(({ path }) => isInside(store.paths.wiki, path));
  if (plan.files.length + plan.drafts.length > 0)
    plan.remarks.push("The originals stay. Where one is changed or added later, it is served in place of a copy.");
  if (plan.outdated.length > 0) plan.remarks.push(`Changed there, so copied anew: ${plan.outdated.length}.`);
  if (plan.withdrawn.length > 0) plan.remarks.push(`Removed there, so retired here: ${plan.withdrawn.length}.`);
  return { ...plan, remarks: unique(plan.remarks) };
}

/** Its folder, or where it reads only some files of that, these. */
export function placesOf({ root, only }: Source): string[] {
  return only?.map((name) => join(root, name)).filter((path) => statOf(path)) ?? [root];
}

function planSource(planning: Planning, plan: Plan, source: OpenSource): Plan["finish"] {
  const { store } = planning;
  const ledger = new Ledger(planning, plan, source);
  const ignored = ignoredFilesOf(store, source);
  const earlier = plan.problems.length;
  const rows = filesUnder(source).flatMap((path) => {
    const { notes = [], problem } = parseFile(store, [source], 0, path) ?? {};
    if (problem) plan.problems.push(problem);
    if (notes.length === 0) return [];
    const name = nameWithin(source, path);
    const isIgnored = ignored.has(shownPath(store, path));
    if (isIgnored) plan.remarks.push("What git ignores is copied to your private notes, not into the repository.");
    const scope = isIgnored ? "local" : source.scope;
    const text = store.redact(readText(path, undefined, false) ?? "");
    planFile(planning, plan, ledger, { path, name, notes, scope, text, isIndex: name === source.index });
    return notes.filter(({ slot }) => slot === "domain" && scope === "project");
  });
  for (const row of rows) ledger.covers(row, "project");
  ledger.close(plan.problems.length === earlier);
  return (target) => {
    for (const row of rows) register(target, row);
    ledger.record(target);
  };
}

/** As they are shown. */
function ignoredFilesOf({ project, machine }: Store, source: Source): Set<string> {
  if (source.scope !== "project" || !project.checkout) return new Set();
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", ...placesOf(source)];
  return new Set(runGit(project.root, args, machine.env)?.split("\0"));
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
