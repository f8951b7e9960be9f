// What a heading says of the text under it, however its writer put it.
import type { Section } from "../../text/markdown.ts";
import { contains, says } from "../../wording/phrases.ts";

const ROLES = {
  identity: [contains, "identityHeading"],
  constraint: [contains, "constraintHeading"],
  preference: [contains, "preferenceHeading"],
  pitfall: [contains, "pitfallHeading"],
  active: [contains, "activeHeading"],
  archive: [says, "archiveHeading"],
  state: [says, "stateHeading"],
  ahead: [contains, "aheadHeading"],
  behind: [says, "behindHeading"],
  manual: [contains, "manualHeading"],
  readingOrder: [contains, "readingOrderHeading"],
  registry: [contains, "registryHeading"],
} as const;
export type Role = keyof typeof ROLES;

/** An emoji, or the same words in another script, may come first. */
export function hasRole(heading: string, role: Role): boolean {
  const [has, concept] = ROLES[role];
  return has(heading, concept) || (/^\W/.test(heading) && has(heading.replace(/^\W+/, ""), concept));
}

/** The first of these roles that the nearest telling heading has. */
export function trailRole<Some extends Role>(trail: string[], roles: readonly Some[]): Some | undefined {
  return trail.map((heading) => roles.find((role) => hasRole(heading, role))).find(Boolean);
}

export function isAhead(heading: string): boolean {
  return trailRole([heading], ["behind", "ahead"]) === "ahead";
}

/** A section with its own heading and those above it, the nearest first. The page's title is not among them. */
export interface Topic extends Section {
  trail: string[];
}

export function topicsOf(sections: Section[]): Topic[] {
  let above: Section[] = [];
  return sections.map((section, index) => {
    const isTitle = section.level === 0 || (section.level === 1 && index === 1);
    above = isTitle ? [] : [section, ...above.filter(({ level }) => level < section.level)];
    return { ...section, trail: above.map(({ heading }) => heading) };
  });
}
