// Writes a note into memory/ or wiki/, in the form that its kind has there.
import { addToSection, type Addition } from "../../store/add-to-section.ts";
import { fromTemplate } from "../../store/app.ts";
import { statOf } from "../../store/read-file.ts";
import { readFile, updateFile, type Store } from "../../store/store.ts";
import { withFields } from "../../text/front-matter.ts";
import { wikilink } from "../../text/links.ts";
import { chaptersOf, sectionsOf, type Section } from "../../text/markdown.ts";
import { clip, code, oneLine, slugOf } from "../../text/strings.ts";
import { cellsOf, rowsIn, tableRow } from "../../text/tables.ts";
import { shownAnchor } from "../anchors.ts";
import { familyOf } from "../kind-families.ts";
import type { Note } from "../note.ts";
import { bulletLine, endMark, quotedBody } from "../read/bullet.ts";
import { usualOccasion, domainOf } from "../read/domains.ts";
import { hasRole } from "../read/headings.ts";
import { PAST_RULES } from "../read/lists.ts";
import { treePath } from "../read/unfiled.ts";
import { isPastStatus } from "../status.ts";
import { keepsOffLists } from "./branch.ts";
import { createPage } from "./create-page.ts";
import { commonFields, type Prepared } from "./draft.ts";
import { kindNamed, type ProjectForm } from "./kinds.ts";
import { ARCHIVE_SECTION, rotatePitfalls } from "./pitfalls.ts";
import { fromNoteTemplate, slotsIn } from "./template.ts";
import { liftTombstone } from "./tombstone.ts";
import { writeUnfiled } from "./unfiled.ts";
import { basename, join } from "node:path";

type RegistryRow = Record<"title" | "when" | "aliases" | "related" | "status", string>;

export const HEADING_LENGTH = 70;
const PAST_SECTIONS = new Map<string, Addition>([
  ["memory.md", { heading: PAST_RULES }],
  ["pitfalls.md", ARCHIVE_SECTION],
]);
const EMPTY_RELATED = /^## Related\n*(?=## |(?![^]))/m;
const REGISTRY_HEADER =
  "| Domain | Read When | Current File | History Domain Index | History Topics | Aliases | Related Domains | Status |";

/** The file that it was written to. */
export function writeProjectNote(store: Store, note: Prepared): string {
  const place = note.spec.place as ProjectForm;
  liftTombstone(store, note.id);
  if (place.form === "page") return writePage(store, note, place.folder);

  const file = note.domain ? domainFile(store, note.domain) : place.file;
  const { invalidated, superseded_by: successors } = commonFields(note);
  const past = isPastStatus(note.status) || invalidated || successors ? pastSectionOf(basename(file)) : undefined;
  const added = place.form === "bullet" ? bulletOf(note, past?.heading === PAST_RULES) : fieldsOf(note);
  if (!keepsOffLists(store)) return addToList(store, file, added, note, past);
  const registry = readFile(store, treePath(store, "memory/MEMORY.md"))?.split("\n") ?? [];
  const isNewDomain = Boolean(note.domain) && !registry.some((line) => domainOf(line) === note.domain);
  const headings = [`## ${place.heading}`];
  return writeUnfiled(store, {
    id: note.id,
    list: file,
    headings,
    lines: added,
    saved: savedAt(store, note),
    isNewDomain,
  });
}

/** Adds an entry where its kind goes, or else under the heading that it had. Gives the list's path. */
export function addToList(
  store: Store,
  file: string,
  added: string[],
  { kind, domain, section = "Other" }: Pick<Note, "kind" | "domain" | "section">,
  past?: Addition,
): string {
  const [path, { place }] = [treePath(store, file), kindNamed(kind)];
  updateFile(store, path, (text = blankFile(store, domain ? "notes/domain.md" : file, domain)) => {
    if (place?.form === "fields") return appendUnder(text, place.heading, added);
    if (place?.form !== "bullet") return addToSection(text, { heading: section }, added);
    const own = { heading: place.heading, matches: { test: (heading: string) => hasRole(heading, place.role) } };
    const longer = addToSection(text, past ?? own, added);
    return familyOf(kind) === "pitfall" ? rotatePitfalls(longer, store.config.caps.activePitfalls) : longer;
  });
  if (domain) registerDomain(store, domain, file);
  return path;
}

/** Where the entries of a list of memory/ go once they have ended. */
export function pastSectionOf(name: string): Addition | undefined {
  return PAST_SECTIONS.get(name.toLowerCase());
}

/** A file of the tree as init would have made it. */
export function blankFile({ config, project, today }: Store, template: string, name = project.name): string {
  return fromTemplate(template, { memory: config.memoryDir, wiki: config.wikiDir, today, name });
}

function bulletOf(note: Prepared, isOutOfSection: boolean): string[] {
  const { id, kind, source, date, change, body } = note;
  const named = (isOutOfSection || familyOf(kind) !== kind) && { kind };
  const during = change && familyOf(kind) === "pitfall" && { change };
  const line = `- ${bulletLine(note.title, { id, source, date, ...named, ...during, ...commonFields(note) })}`;
  return body ? [line, ...quotedBody(body, "  "), `  ${endMark(id)}`] : [line];
}

function fieldsOf(note: Prepared): string[] {
  const { values, lead, own } = slotsIn(note.body, note.spec);
  const { status = note.domain && "current", subject, ...others } = commonFields(note);
  const { updates = [], ...rest } = others;
  const updated = note.domain ? [updates].flat() : [];
  const relation = updated.map((id) => `updates ${id}`).join(", ") || undefined;
  const slots = Object.fromEntries(Object.entries(values).map(([slot, text]) => [slot, oneLine(text)]));
  const known = { ...slots, id: note.id, rule: note.title, source: note.source, date: note.date, relation };
  return [
    `### ${clip(note.title, HEADING_LENGTH)}`,
    "",
    fromNoteTemplate(note.kind, { ...known, status: status && String(status), subject: subject && String(subject) }),
    ...Object.entries(relation ? rest : others).map(([key, value]) => fieldLine(key, value)),
    ...quotedBody([lead, own].filter(Boolean).join("\n\n"), ""),
    endMark(note.id),
  ];
}

export function fieldLine(key: string, value: string | string[]): string {
  const label = key.replace(/^.|_./g, (start) => start.toUpperCase().replace("_", " "));
  return `- **${label}**: ${Array.isArray(value) ? value.map((item) => `\`${item.replaceAll("`", "'")}\``).join(", ") : value}`;
}

/** At the end of a section and of all that stands under it. */
export function appendUnder(text: string, heading: string, added: string[]): string {
  const lines = text.split("\n");
  const sections = sectionsOf(lines);
  const isWanted = (found: Section): boolean =>
    found.level === 2 && found.heading.toLowerCase() === heading.toLowerCase();
  const end = chaptersOf(sections, 1, 2).find(isWanted)?.end;
  if (end === sections.find(isWanted)?.end)
    return addToSection(text, { heading }, added).replace(/([^\n])\n(?=### )/g, "$1\n\n");
  return `${[lines.slice(0, end).join("\n").trimEnd(), added.join("\n"), lines.slice(end).join("\n")].join("\n\n").trimEnd()}\n`;
}

function domainFile(store: Store, domain: string): string {
  const isFolder = statOf(treePath(store, `wiki/domains/${domain}`))?.isDirectory();
  return `wiki/domains/${domain}${isFolder ? "/index" : ""}.md`;
}

/** `told` is what another registry said of the domain. */
export function registerDomain(store: Store, domain: string, file: string, told: Partial<RegistryRow> = {}): void {
  const link = wikilink(file.replace(/^wiki/, store.config.wikiDir).replace(/\.md$/, ""));
  const { title = domain, when = usualOccasion(domain), aliases = "", related = "" } = told;
  const row = tableRow([title, when, link, "", "", aliases, related, told.status ?? "current"]);
  updateFile(store, treePath(store, "memory/MEMORY.md"), (text = blankFile(store, "memory/MEMORY.md")) => {
    const lines = text.split("\n");
    const section = sectionsOf(lines).find(({ heading }) => hasRole(heading, "registry"));
    const last = section && rowsIn(lines, section).at(-1);
    if (section && lines.slice(section.start, section.end).some((line) => domainOf(line) === domain)) return undefined;
    if (last) return lines.toSpliced(last.line, 0, row).join("\n");
    const header = [REGISTRY_HEADER, tableRow(cellsOf(REGISTRY_HEADER).map(() => "---"))];
    return addToSection(text, { heading: section?.heading ?? "Domain Registry" }, [...header, row]);
  });
}

function writePage(store: Store, note: Prepared, folder: string): string {
  const { id, kind, title, description, date, phase, source, change } = note;
  const { values, lead, own } = slotsIn(note.body, note.spec);
  const main = note.spec.main ?? "";
  const files = note.anchors.length > 0 && filesLine(note.anchors);
  const related = [values.related, change && `- Features: ${change}`, files].filter(Boolean).join("\n");
  const slots = { ...values, [main]: [lead, values[main]].filter(Boolean).join("\n\n"), related };
  const { sections, briefing } = note.spec;
  const text = [`# ${title}`, ...(sections ? [fromNoteTemplate(kind, slots), own] : [note.body])]
    .filter(Boolean)
    .join("\n\n");

  const dates = { created: date, updated: date, saved: savedAt(store, note) };
  const status = kind === "decision" ? "accepted" : undefined;
  const origin = { phase, source, source_change: change ?? (kind === "pattern" ? "none" : undefined) };
  const fields = {
    type: "wiki",
    ...(briefing && { kind, briefing }),
    id,
    title,
    description,
    ...dates,
    status,
    ...origin,
    ...commonFields(note),
  };
  // With the id in its name, two branches cannot add the same file.
  const name = [kind === "decision" && date, slugOf(title), slugOf(id.replace(/^\w-/, ""))].filter(Boolean).join("-");
  return createPage(store, join(store.paths.wiki, folder), name, withFields(`${text}\n`, fields));
}

/** A page repeats its anchors in its text, for those who read no front matter. */
export function withFilesLine(body: string, before: string[], after: string[]): string {
  const lines = body.split("\n");
  const at = before.length > 0 ? lines.indexOf(filesLine(before)) : -1;
  if (at < 0) return body;
  if (after.length > 0) return lines.with(at, filesLine(after)).join("\n");
  return lines.toSpliced(at, 1).join("\n").replace(EMPTY_RELATED, "").trim();
}

function filesLine(anchors: string[]): string {
  return `- Files: ${anchors.map(shownAnchor).map(code).join(", ")}`;
}

/** Orders the notes of one day. */
export function savedAt({ machine, today }: Store, { date }: Prepared): string {
  return date === today ? machine.now().toISOString() : date;
}
