// Where Claude Code keeps what it knows of a folder: its auto memory and its transcripts.
import { join } from "node:path";
import { expandHome, type Machine } from "../../store/machine.ts";
import { namesIn } from "../../store/read-file.ts";

/** A longer name is cut here, and gets a hash that differs between builds of Claude Code. */
const LONGEST_SLUG = 200;

export function claudeFolder({ env, home }: Machine): string {
  return env.CLAUDE_CONFIG_DIR ? expandHome(env.CLAUDE_CONFIG_DIR, home) : join(home, ".claude");
}

export function claudeProjects(machine: Machine): string {
  return join(claudeFolder(machine), "projects");
}

/** What the name of a folder's own place, and of its subfolders' places, starts with. */
export function claudeSlug(folder: string): string {
  return folder.replace(/[^A-Za-z0-9]/g, "-").slice(0, LONGEST_SLUG);
}

export function claudeProjectFolder(machine: Machine, folder: string): string {
  const [projects, slug] = [claudeProjects(machine), claudeSlug(folder)];
  const longer = folder.length > LONGEST_SLUG ? namesIn(projects).filter((name) => name.startsWith(slug)) : [];
  return join(projects, (longer.length === 1 && longer[0]) || slug);
}
