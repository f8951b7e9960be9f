// The Domain Registry, and the files that it routes to.
import { textOf } from "../../text/front-matter.ts";
import { withoutMarkup, type Section } from "../../text/markdown.ts";
import { slugOf } from "../../text/strings.ts";
import { contains } from "../../wording/phrases.ts";
import { AUTHORITY, type Note } from "../note.ts";
import { buildNote } from "./build-note.ts";
import { entriesIn, recordsIn, restOf } from "./entries.ts";
import { outlineOf, type Outline } from "./page.ts";
import type { SourceFile } from "./source.ts";

const ROW = { kind: "domain", slot: "domain", listing: true, authority: AUTHORITY.rules, form: "fields" } as const;

/** `billing` for `domains/billing.md` and for `domains/billing/refunds.md`. */
export function domainOf(path: string): string | undefined {
  return /(?:^|[/`[(])domains\/([^/`|\])]+?)(?:\.md\b|[/`|\])]|$)/i.exec(path)?.[1]?.toLowerCase();
}

/** One note for each row. Its `fields` have the columns: `read_when`, `current_file`, `aliases` and so on. */
export function registryIn(file: SourceFile, outline: Outline, section: Section): Note[] {
  return recordsIn(outline, section).flatMap(({ fields, line }) => {
    const title = withoutMarkup(textOf(fields.domain) ?? "").replaceAll("`", "");
    if (!title) return [];
    const domain = domainOf(textOf(fields.current_file) ?? "") ?? slugOf(title);
    const description = textOf(fields.read_when);
    return buildNote(file, { title, body: "", description, domain, fields, lines: [line, line], ...ROW });
  });
}

export function usualOccasion(domain: string): string {
  return `Work on ${domain.replaceAll("-", " ")}`;
}

/** The row that a new domain will get. */
export function firstRowOf(file: SourceFile, domain: string): Note {
  const description = usualOccasion(domain);
  const fields = { domain, read_when: description, status: "current" };
  return buildNote(file, { title: domain, body: "", description, domain, fields, lines: [1, 1], ...ROW });
}

/** Each rule is a note, and so is the rest of the page, which therefore never serves a rule that is past. */
export function readDomainFile(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  const domain = domainOf(file.name);
  let isInRules = false;
  const rules = outline.sections.flatMap((section) => {
    if (section.level <= 2) isInRules = section.level === 2 && contains(section.heading, "truthsHeading");
    const entries = entriesIn(file, outline, section, { kind: "rule", domain });
    return entries.filter(({ form, fields }) => isInRules || form === "fields" || fields.status);
  });

  const page = restOf(file, outline, rules, { kind: "domain", domain });
  // What ends the page ends its rules.
  const { status, invalidated, expires, relations } = page;
  const inherited = rules.map((rule) => ({
    ...rule,
    status: /^(?:superseded|deprecated|archived|rejected)$/.test(status ?? "") ? status : (rule.status ?? status),
    invalidated: rule.invalidated ?? invalidated ?? (relations.supersededBy.length > 0 ? "yes" : undefined),
    expires: rule.expires ?? expires,
  }));
  return [page, ...inherited];
}
