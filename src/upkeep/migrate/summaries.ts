// Documents stay where they are. Each gets a page in the wiki with a summary and a link, so that search finds it.
import { basename, dirname, join } from "node:path";
import fastGlob from "fast-glob";
import { sourcesOf } from "../../notes/catalogue/files.ts";
import { openSpecFolders } from "../../notes/change.ts";
import { idFor, type Note } from "../../notes/note.ts";
import { trailRole, topicsOf } from "../../notes/read/headings.ts";
import { loosePage, outlineOf } from "../../notes/read/page.ts";
import { shortHash } from "../../store/hash.ts";
import { isInside, staysInside } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { withFields } from "../../text/front-matter.ts";
import { markdownLink } from "../../text/links.ts";
import { blocksOf, chaptersOf, tasksIn, withoutMarkup, withoutOpeningMarks } from "../../text/markdown.ts";
import { clip, compareText, oneLine, slugOf, unique } from "../../text/strings.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { pathBetween } from "../moved-links.ts";
import { readSource } from "../survey/sources.ts";
import { placesOf } from "./layouts.ts";
import { dayOfFile, emptyPlan, schemaFields, type Plan, type Planning } from "./plan.ts";

interface Summary {
  original: string;
  folder: string;
  name: string;
  note: Partial<Note> & Pick<Note, "title">;
  /** Lines by their heading. */
  sections: Record<string, string[]>;
}

/** A manual with more pages is better read in place, through the `folders` setting. */
const MOST_DOCUMENTS = 200;
/** By the words of a document's path. */
const FOLDERS: [RegExp, string][] = [
  [/\b(?:adrs?|decisions?|rfcs?)\b/, "decisions"],
  [/\b(?:architecture|design|internals|overview|schema|data model)\b/, "architecture"],
  [/\b(?:how ?to|patterns?|recipes?|runbooks?|conventions)\b/, "patterns"],
];
const NOT_PROSE = /^(?:```|~~~|[|<]|!\[|\[!\[|:::|import |export |\{\{|\W*(?:status|date)\W)/i;
const LINKED_NAME = /(?<![^/(])([^/(]+)\.md/;
const BLANK_FORM = /^(?:(?:adr|rfc|decision|\d+)[-_])*template\.\w+$/i;

export function planDocuments(planning: Planning): Plan {
  const { store } = planning;
  const plan = emptyPlan("docs", "Documents");
  const root = join(store.project.root, "docs");
  if (!statOf(root)?.isDirectory() || !staysInside(store.project.root, root)) return plan;
  const { memory, wiki } = store.paths;
  const read = [...sourcesOf(planning.catalogue.store).flatMap(placesOf), memory, wiki];
  const options = { cwd: root, ignore: ["**/node_modules", "**/_*", "**/templates"], caseSensitiveMatch: false };
  const names = fastGlob
    .sync("**/*.{md,mdx,markdown}", { ...options, followSymbolicLinks: false, suppressErrors: true })
    .filter((name) => !BLANK_FORM.test(basename(name)) && !read.some((folder) => isInside(folder, join(root, name))))
    .sort((left, right) => left.split("/").length - right.split("/").length || compareText(left, right));
  if (names.length > 0) plan.places.push("docs");
  const cure = 'To search all, add "docs" to "folders" in your config.json.';
  if (names.length > MOST_DOCUMENTS) plan.remarks.push(`Only ${MOST_DOCUMENTS} of ${names.length} are taken. ${cure}`);

  for (const name of names.slice(0, MOST_DOCUMENTS)) {
    const [original, text] = [join(root, name), textAt(store, plan, join(root, name))];
    if (text.trim() === "") continue;
    const note = loosePage(original, text, name);
    const words = name.toLowerCase().replace(/[^a-z]+/g, " ");
    const isFront = /^(?:readme|index)\./i.test(basename(name));
    const folder = (!isFront && FOLDERS.find(([pattern]) => pattern.test(words))?.[1]) || "research";
    const decided = folder === "decisions" ? proseIn(text, /^decision/i).slice(0, 1) : [];
    const topics = chaptersOf(outlineOf(text).sections, 2, 3).map(({ heading }) => heading);
    const sections = {
      Summary: unique([...decided, ...(note.description ? [note.description] : []), ...proseIn(text).slice(0, 2)]),
      Topics: topics.length > 0 ? [clip(unique(topics).map(withoutMarkup).join("; "), 800)] : [],
    };
    const stem = (isFront ? `docs/${name}` : basename(name)).replace(/\.\w+$/, "");
    add(planning, plan, { original, folder, name: slugOf(stem, 80), note, sections });
  }
  return plan;
}

export function planArchivedChanges(planning: Planning): Plan {
  const { store } = planning;
  const plan = emptyPlan("openspec", "Archived OpenSpec changes");
  for (const { path: folder, name, day: date } of openSpecFolders(store, true)) {
    const files = ["proposal.md", "design.md", "tasks.md"].map((file) => join(folder, file));
    const earlier = plan.problems.length;
    const [proposal = "", design = "", tasks = ""] = files.map((file) => textAt(store, plan, file));
    const original = files.find((file) => statOf(file));
    if (!original) continue;
    plan.places = [shownPath(store, dirname(folder))];
    // A page that is written is never written again, so it waits until all of the change can be read.
    if (plan.problems.length > earlier) continue;
    const page = join(store.paths.wiki, "sessions", `${name}.md`);
    if (planning.own.some(({ path, fields }) => path === page && !fields.migrated_from)) {
      plan.known++;
      continue;
    }

    const boxes = tasksIn(tasks.split("\n"));
    const tally = `${boxes.filter(({ done }) => done).length} of ${boxes.length} tasks were done.`;
    const why = proseIn(proposal, /^(?:why|summary|intent|problem|motivation)/i);
    const sections = {
      Overview: (why.length > 0 ? why : proseIn(proposal)).slice(0, 2),
      "Key Decisions": bullets(pointsIn(design, /decision/i)),
      "Pitfalls Encountered": bullets(pointsIn(design, /risk|trade-?off|pitfall/i)),
      Outcome: [...bullets(pointsIn(proposal, /^what changes|^changes/i)), ...(boxes.length > 0 ? [tally] : [])],
    };
    const note = { title: oneLine(name), date, fields: { source_change: name } };
    add(planning, plan, { original, folder: "sessions", name, note, sections });
  }
  return plan;
}

function bullets(texts: string[]): string[] {
  const items = texts.slice(0, 8).map((text) => `- ${text}`);
  return items.length > 0 ? [items.join("\n")] : [];
}

function add({ store, has }: Planning, plan: Plan, { original, folder, name, note, sections }: Summary): void {
  const from = shownPath(store, original);
  const id = idFor(folder, shortHash(from, 6));
  if (has(from, { id, title: note.title })) return void plan.known++;
  const path = join(store.paths.wiki, folder, `${name || id}.md`);
  const link = markdownLink(pathBetween(path, original), from);
  const parts = Object.entries({ ...sections, References: [link] }).flatMap(([heading, lines]) =>
    lines.length > 0 ? [`## ${heading}`, ...lines] : [],
  );
  const pageOf = (reference: string): string => slugOf(LINKED_NAME.exec(reference)?.[1] ?? "", 80) || reference;
  const successors = note.relations?.supersededBy.map(pageOf);
  const text = withFields(`${[`# ${note.title}`, ...parts].join("\n\n")}\n`, {
    ...schemaFields(folder, note, note.date ?? dayOfFile(store, { path: original, scope: "project" })),
    ...{ id, source: from, migrated_from: from, expires: note.expires, invalidated: note.invalidated },
    superseded_by: successors?.length ? successors : undefined,
    tags: unique([...(note.tags ?? []), "migrated"]),
  });
  plan.files.push({ from, path, text, notes: 1 });
  plan.needsTree = true;
}

function textAt(store: Store, plan: Plan, path: string): string {
  return store.redact(readSource(store, path, plan.problems) ?? "");
}

/** The paragraphs of a text, or of those of its sections that stand under such a heading. */
function proseIn(text: string, heading?: RegExp): string[] {
  const { lines, sections } = outlineOf(text);
  const isPlain = (trail: string[]): boolean => !trailRole(trail, ["manual"]) && !/^status$/i.test(trail[0] ?? "");
  return topicsOf(sections)
    .filter(({ trail }) => (heading ? trail.some((own) => heading.test(own)) : isPlain(trail)))
    .flatMap((topic) => blocksOf(lines, topic))
    .filter((block) => !NOT_PROSE.test(block.lines[0]?.trim() ?? ""))
    .map((block) => clip(withoutOpeningMarks(oneLine(withoutMarkup(block.lines.join(" ").slice(0, 2000)))), 400))
    .filter((paragraph) => !isPlaceholder(paragraph));
}

/** The subheadings under such a heading, or where it has none, its items. */
function pointsIn(text: string, heading: RegExp): string[] {
  const topics = topicsOf(outlineOf(text).sections);
  const inner = topics.filter(({ trail }) => trail.length === 2 && heading.test(trail[1] ?? ""));
  return inner.length > 0 ? inner.map((topic) => oneLine(withoutMarkup(topic.heading))) : proseIn(text, heading);
}
