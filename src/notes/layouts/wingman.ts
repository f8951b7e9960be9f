// Wingman's .wingman/memory/, in all three of its generations.
import { join } from "node:path";
import { namesIn, statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { contains, says } from "../../wording/phrases.ts";
import { AUTHORITY, type Note } from "../note.ts";
import { readDomainFile, registryIn } from "../read/domains.ts";
import { entriesIn, entriesUnder, isListItem, restOf } from "../read/entries.ts";
import { topicsOf, hasRole } from "../read/headings.ts";
import { LISTING, STATE } from "../read/kinds.ts";
import { outlineOf, readBy, type Readers } from "../read/page.ts";
import type { SourceFile } from "../read/source.ts";
import type { Layout } from "./layout.ts";

/** The oldest generation has longer names for the two. */
const CORE = { "brief.md": /^(?:project)?brief\.md$/i, "context.md": /^(?:active)?context\.md$/i };

const READERS: Readers = [
  [CORE["brief.md"], readBrief],
  [CORE["context.md"], readContext],
  [/^domains\/readme\.md$/i, LISTING],
  [/^domains\//i, readDomainFile],
  [/^history\/(?:index\.md$|(?:domains|topics|months)\/)/i, { ...LISTING, authority: AUTHORITY.history }],
  [/^(?:history|archive)\//i, { kind: "event", authority: AUTHORITY.history }],
];

export const wingman: Layout = {
  name: "wingman",
  title: "Wingman",
  sources: (store) => (missingCore(store).length === 0 ? [{ root: rootOf(store), scope: "project" }] : []),
  read: (file) => readBy(READERS, file),
  problems(store) {
    const missing = missingCore(store).join(" and ");
    if (!missing || !statOf(rootOf(store))) return [];
    return [`${rootOf(store)} is partial, so it is not read: it lacks ${missing}. Restore that, or create it.`];
  },
};

function rootOf({ project }: Store): string {
  return join(project.root, ".wingman", "memory");
}

function missingCore(store: Store): string[] {
  const names = namesIn(rootOf(store));
  return Object.entries(CORE).flatMap(([core, pattern]) => (names.some((name) => pattern.test(name)) ? [] : [core]));
}

/** Each pointer is a note, so that a task is led only to what its own pointer names. */
function readContext(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  const pointers = outline.sections
    .filter(({ heading }) => contains(heading, "pointersHeading"))
    .flatMap((section) => entriesIn(file, outline, section, { ...STATE, kind: "pointer", slot: "hot" }))
    .filter((note) => isListItem(outline, note));
  return [restOf(file, outline, pointers, STATE), ...pointers];
}

/** Its rules bind. They are known by their heading, their status or their wording, since few briefs keep the form. */
function readBrief(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  const traits = { kind: "constraint", slot: "constraint", authority: AUTHORITY.rules } as const;
  const found = topicsOf(outline.sections).flatMap((topic) => {
    if (hasRole(topic.heading, "registry")) return registryIn(file, outline, topic);
    if (topic.trail.some((heading) => hasRole(heading, "manual"))) return [];
    const entries = (topic.trail.length > 1 ? entriesUnder : entriesIn)(file, outline, topic, traits);
    const items = entries.filter((note) => isListItem(outline, note));
    const isRules =
      topic.trail.some((heading) => says(heading, "decisionsHeading") || hasRole(heading, "constraint")) ||
      items.filter(({ title }) => says(title, "imperative")).length * 2 > items.length;
    return items.filter(({ fields }) => isRules || (fields.status && topic.trail.length > 0));
  });
  const registries = outline.sections.filter(({ heading }) => hasRole(heading, "registry"));
  const taken = found.some(({ slot }) => slot === "domain") ? [...found, ...registries] : found;
  return [restOf(file, outline, taken, { kind: "brief", slot: "brief", authority: AUTHORITY.rules }), ...found];
}
