import type { Note } from "../../notes/note.ts";
import type { AgentProfile } from "../../store/config.ts";
import type { Store } from "../../store/store.ts";
import { groupBy } from "../../text/collections.ts";
import { listOf } from "../../text/front-matter.ts";
import { withoutHeadingMarks } from "../../text/markdown.ts";
import { clip, oneLine } from "../../text/strings.ts";

export const CHECKLIST_HEADING = "Checklist";

/** A plugin's agent is called `plugin:name`. */
export function profileOf({ config }: Store, agent = ""): AgentProfile | undefined {
  const names = [agent, agent.replace(/^.*:/, "")].map((name) => name.toLowerCase());
  const profiles = Object.entries(config.agents);
  const profile = names.flatMap((name) => profiles.filter(([key]) => key.toLowerCase() === name))[0]?.[1];
  if (!profile) return undefined;
  const heading = clip(withoutHeadingMarks(oneLine(profile.heading ?? "")).trimStart(), 80) || undefined;
  return { ...profile, heading, kinds: profile.kinds?.map((kind) => kind.toLowerCase()) };
}

/** The `triggers` of entries of the kind "project": the reviews that each asks for. */
export function checklistOf(notes: Note[]): string[] {
  const items = notes.flatMap(({ kind, fields, title }) =>
    kind === "project" ? listOf(fields.triggers).map((text) => ({ trigger: clip(oneLine(text), 80), title })) : [],
  );
  return [...groupBy(items, ({ trigger }) => trigger)].map(([trigger, asking]) => {
    const titles = asking.slice(0, 3).map(({ title }) => clip(title, 80));
    return `- [ ] ${trigger} (${titles.join("; ")})`;
  });
}
