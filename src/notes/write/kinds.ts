import { familyOf } from "../kind-families.ts";
import type { Scope } from "../note.ts";
import type { Role } from "../read/headings.ts";

/** Where a kind of note goes in the project. Files start at `memory` or `wiki`, whatever those are called. */
export type ProjectForm =
  | { form: "bullet"; file: string; heading: string; role: Role }
  | { form: "fields"; file: string; heading: string }
  | { form: "page"; folder: string };

export interface Kind {
  name: string;
  /** Unless another is asked for. */
  scope: Scope;
  /** Its `type` in a private scope. */
  type: "user" | "feedback" | "project" | "reference";
  place?: ProjectForm;
  /** The kind that it becomes in the project, if it has no place there. */
  inProject?: string;
  /** The slots of its template, each with the pattern of a whole heading. A body without headings fills `main`. */
  sections?: Record<string, string>;
  main?: string;
  /** The section of hot.md that points at it. */
  hot?: string;
  /** Its `briefing` key in the project, where its folder gives it no place in the briefing. */
  briefing?: string;
}

const bulletIn = (file: string, heading: string, role: Role): ProjectForm => ({ form: "bullet", file, heading, role });

const OWN_TRAITS: (Partial<Kind> & Pick<Kind, "name">)[] = [
  { name: "constraint", place: bulletIn("memory/MEMORY.md", "Hard Constraints", "constraint") },
  { name: "preference", type: "feedback", place: bulletIn("memory/MEMORY.md", "Preferences", "preference") },
  { name: "pitfall", place: bulletIn("memory/pitfalls.md", "Active", "active"), hot: "Recent Pitfalls" },
  {
    name: "contract",
    place: { form: "fields", file: "wiki/architecture/implicit-contracts.md", heading: "Contracts" },
    sections: { breaks: "(what )?breaks\\b.*" },
  },
  {
    name: "decision",
    place: { form: "page", folder: "decisions" },
    sections: {
      context: "context|background",
      decision: "decision",
      options: "(options|alternatives)( considered)?",
      rationale: "rationale|why",
      consequences: "consequences",
      related: "related",
    },
    main: "decision",
    hot: "Recent Decisions",
  },
  {
    name: "pattern",
    place: { form: "page", folder: "patterns" },
    sections: { when: "when( to use)?", structure: "structure|pattern", examples: "examples?" },
    main: "structure",
  },
  {
    name: "research",
    type: "reference",
    place: { form: "page", folder: "research" },
    sections: { question: "question", findings: "findings", sources: "sources" },
    main: "findings",
  },
  {
    name: "rule",
    place: { form: "fields", file: "wiki/domains/DOMAIN.md", heading: "Current Truths" },
    sections: { applies: "applies when", evidence: "evidence", confidence: "confidence", history: "history" },
  },
  { name: "user", scope: "user", type: "user", inProject: "preference" },
  { name: "feedback", scope: "user", type: "feedback", inProject: "preference" },
  { name: "project", scope: "local", inProject: "research" },
  { name: "reference", scope: "local", type: "reference", inProject: "research" },
];

export const KINDS = OWN_TRAITS.map((kind): Kind => ({ scope: "project", type: "project", ...kind }));

/** Any other word. It has no template. */
const FREE_FORM: Omit<Kind, "name"> = {
  scope: "project",
  type: "project",
  place: { form: "page", folder: "research" },
  briefing: "listed",
};
/** Readers give these a meaning of their own: history, listings, and the state of the work. */
const WORKING_KINDS = "bridge change domain hot identity index journal memory session status turn wiki".split(" ");

export function isWorkingKind(kind: string): boolean {
  return WORKING_KINDS.includes(kind);
}

export function kindNamed(written: string): Kind {
  const name = written.toLowerCase();
  return { ...(KINDS.find((kind) => kind.name === familyOf(name)) ?? FREE_FORM), name };
}
