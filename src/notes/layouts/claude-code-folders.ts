// Where Claude Code keeps what it knows of a folder: its auto memory and its transcripts.
import { basename, dirname, join } from "node:path";
import { expandHome, type Machine } from "../../store/machine.ts";
import { realPath } from "../../store/paths.ts";
import type { Project } from "../../store/project.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import { glanceAt, parseObject } from "../../store/read-lines.ts";

/** A longer name is cut here, and gets a hash that differs between builds of Claude Code. */
const LONGEST_SLUG = 200;
/** Each hook looks at these, so they are few. Their names are random, which makes the first ones a fair sample. */
const SAMPLE = { transcripts: 30, bytes: 16 * 1024 };
const FOLDER_FIELD = /"cwd": ?"(?:[^"\\]|\\.)*"/;
const TIME_FIELD = /"timestamp": ?"([^"]+)"/;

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

/** The folder after which Claude Code names a project's auto memory. */
export function claudeMemoryOwner({ root, checkout }: Project): string {
  if (!checkout || checkout.gitDir === checkout.commonDir) return root;
  return basename(checkout.commonDir) === ".git" ? dirname(checkout.commonDir) : checkout.commonDir;
}

/** Another folder with the owner's slug, as `a-b` has that of `a/b`, whose sessions may have written this memory. */
export function otherAuthorOf(memory: string, owner: string): string | undefined {
  const place = dirname(memory);
  const transcripts = namesIn(place).filter((name) => name.endsWith(".jsonl"));
  const writtenAt = (): number => Math.max(...namesIn(memory).map((name) => statOf(join(memory, name))?.mtimeMs ?? 0));
  for (const name of transcripts.slice(0, SAMPLE.transcripts)) {
    const start = glanceAt(join(place, name), "start", SAMPLE.bytes);
    const { cwd = owner } = parseObject(`{${FOLDER_FIELD.exec(start)?.[0] ?? ""}}`) ?? {};
    const folder = String(cwd);
    if (folder === owner || claudeSlug(folder) !== claudeSlug(owner) || realPath(folder) === owner) continue;
    const isLater = Date.parse(TIME_FIELD.exec(start)?.[1] ?? "") > writtenAt();
    if (!isLater) return folder;
  }
  return undefined;
}
