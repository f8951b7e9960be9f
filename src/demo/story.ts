// What happens in an invented project, as templates/demo/projects.yaml tells it.
import { parse } from "yaml";
import type { SaveRequest } from "../memory/memory.ts";
import { templateText } from "../store/app.ts";

/** A command that the agent runs. */
export type Run = { command: string; output: string; failed?: boolean };

export interface StoryTurn {
  ask: string;
  edits?: string[];
  runs?: Run[];
  /** Its subject. */
  commit?: string;
  answer: string;
}

export type StorySession = { host: string; branch?: string; turns: StoryTurn[] };

export interface Scene {
  daysAgo: number;
  /** HH:MM. */
  at: string;
  /** Changes by hand. A file without text is removed. */
  files?: Record<string, string | null>;
  /** A later body links to one of them by `[[{{key}}]]`. */
  notes?: (SaveRequest & { key?: string })[];
  retire?: string;
  session?: StorySession;
  next?: string[];
  failure?: string;
}

export type Story = { name: string; init?: boolean; scenes: Scene[] };

export function readStories(): Story[] {
  return parse(templateText("demo/projects.yaml")) as Story[];
}
