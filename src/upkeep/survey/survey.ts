import type { Store } from "../../store/store.ts";
export interface Survey {
  name: string;
  purpose?: string;
  stack: string[];
  constraints: string[];
  preferences: string[];
  stable: string[];
  evolving: string[];
  legacy: string[];
  documents: string[];
  problems: string[];
}
export function surveyProject(store: Store): Survey {
  return {
    name: store.project.name,
    stack: [],
    constraints: [],
    preferences: [],
    stable: [],
    evolving: [],
    legacy: [],
    documents: [],
    problems: [],
  };
}
