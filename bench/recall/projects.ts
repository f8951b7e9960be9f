// Real projects' notes, each with prompts from that project: some that a note bears on, and ordinary ones.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { withCatalogue } from "../../src/notes/catalogue/catalogue.ts";
import { estimateTokens } from "../../src/text/tokens.ts";
import { Sandbox } from "../../test/support/sandbox.ts";

export interface LabelledPrompt {
  prompt: string;
  /** The paths of the notes that bear on it. An ordinary prompt has none. */
  relevant: string[];
  /** Notes that would do no harm. */
  acceptable: string[];
}

export interface Project {
  name: string;
  box: Sandbox;
  /** Each note's text, by its path. */
  files: Record<string, string>;
  prompts: LabelledPrompt[];
}

export interface Outcome {
  /** Some note bears on the prompt. */
  fits: boolean;
  isGiven: boolean;
  /** Such a note came, or its title. */
  isNamed: boolean;
  isBriefed: boolean;
  tokens: number;
}

export function projectsIn(folder: string): Project[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  return names.map((name) => {
    const { files, prompts } = JSON.parse(readFileSync(join(folder, name), "utf8"));
    const settings = JSON.stringify({ folders: [commonFolder(Object.keys(files))] });
    const box = new Sandbox().writeAll({ ...files, "~/.carryover/config.json": settings });
    return { name: posix.basename(name, ".json"), box, files, prompts };
  });
}

/** Each prompt goes through the prompt hook in a session of its own, which has had no briefing. */
export function outcomesOn({ box, prompts }: Project): Outcome[] {
  const ids = withCatalogue(box.store(), (catalogue) => new Map(catalogue.all().map(({ path, id }) => [path, id])));
  const briefing = box.run("context");
  return prompts.map(({ prompt, relevant }, number) => {
    const { stdout } = box.hook("prompt", { hook_event_name: "UserPromptSubmit", session_id: `${number}`, prompt });
    const added: string = stdout ? JSON.parse(stdout).hookSpecificOutput.additionalContext : "";
    const isNamedIn = (text: string): boolean =>
      relevant.some((path) => text.includes(path) || text.includes(`(${ids.get(box.path(path))})`));
    return {
      fits: relevant.length > 0,
      isGiven: relevant.some((path) => added.includes(path)),
      isNamed: isNamedIn(added),
      isBriefed: isNamedIn(briefing),
      tokens: estimateTokens(added),
    };
  });
}

function commonFolder(paths: string[]): string {
  let folder = posix.dirname(paths[0]);
  while (folder !== "." && !paths.every((path) => path.startsWith(`${folder}/`))) folder = posix.dirname(folder);
  return folder;
}
