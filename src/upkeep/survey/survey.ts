import { join } from "node:path";
import { remoteOf } from "../../store/git.ts";
import { staysInside } from "../../store/paths.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { clip, code, oneLine, unique } from "../../text/strings.ts";
import { contains, opensWith, says, worded, type Worded } from "../../wording/phrases.ts";
import { architectureIn, type ArchitectureNotes } from "./architecture.ts";
import { identityOf } from "./identity.ts";
import { readManifests, readPartManifests, type Manifest } from "./manifests.ts";
import { passagesOf, type Passage } from "./passages.ts";
import { extractRules, type Rules } from "./rules.ts";
import { generalAmong, instructionFiles, readReadme } from "./sources.ts";
import { stackOf } from "./stack.ts";

/** What a project says about itself. What it does not say is left empty. */
export interface Survey extends Rules {
  name: string;
  purpose?: string;
  stack: string[];
  stable: string[];
  evolving: string[];
  legacy: string[];
  architecture: ArchitectureNotes[];
  /** The pages in `docs/` whose names point at the architecture. */
  documents: string[];
  /** Files that could not be read. */
  problems: string[];
}

const PART_NAME = /^(?:root|monorepo|workspaces?|app|src|main|project|repo|(?:front|back)end|client|server|web)$/i;
const STARTER_NAME = /^(?:laravel|(?:my|vite)[-_].*)$/i;

export function surveyProject(store: Store): Survey {
  const { root } = store.project;
  const problems: string[] = [];
  const readme = readReadme(store, problems);
  const files = instructionFiles(store, problems);
  const general = generalAmong(store, files);
  const instructions = files.map(({ text }) => store.redact(text));
  const manifests = readManifests(store, problems);
  const passages = instructions.flatMap((text) => passagesOf(text));
  const withReadme = [...passages, ...passagesOf(readme)];

  const declared = withReadme.filter(({ headings, lead, text }) => {
    const labels = [...headings.slice(headings.length > 1 ? 1 : 0), lead, /^.{1,30}?[:：]/.exec(text)?.[0]];
    return labels.some((label) => label && says(label, "stackLabel"));
  });
  const evidence = {
    manifests: manifests.length > 0 ? manifests : readPartManifests(store),
    files: namesIn(root).filter((name) => statOf(join(root, name))?.isFile()),
    declared: declared.map(({ text }) => text.split(worded`${"ruledOut"}[^.;,]*`).join("")).join(" "),
    commands: instructions.flatMap((text) => text.match(/(?<=^|`)\w+(?= (?:run|install|sync|test|build)\b)/gm) ?? []),
  };
  const description = manifests.find((manifest) => manifest.description)?.description;
  return {
    ...identityOf(store.redact(readme), { names: knownNames(store, manifests), description, instructions }),
    ...stackOf(evidence),
    ...extractRules(general),
    architecture: architectureIn(general),
    evolving: partsCalled(worded`(?:${"linking"}|[:(—–-]) ?${"evolving"}`, withReadme),
    legacy: partsCalled(worded`(?:${"linking"}|[:(—–-]) ?${"legacy"}`, passages),
    documents: architectureDocuments(root),
    problems,
  };
}

function knownNames({ project }: Store, manifests: Manifest[]): string[] {
  const remote = project.checkout && remoteOf(project.checkout)?.replace(/(?:\.git)?\/?\s*$/, "");
  const names = [...manifests.map(({ name }) => name), remote]
    .map((name = "") => name.replace(/^.*[/:\\]/s, "").replace(/[-_](?:monorepo|repo|root|workspace)$/, ""))
    .filter((name) => name !== "" && !PART_NAME.test(name) && !STARTER_NAME.test(name));
  return unique([...names, project.name].map(oneLine));
}

/** The parts that a sentence opens with and then describes so, as in "`api/v1` is deprecated". */
function partsCalled(description: Worded, passages: Passage[]): string[] {
  const opening = worded`^\x60([^\x60]{2,60})\x60|^([\p{L}\d][\p{L}\d ./-]{1,44}?) ?(?:${"linking"} ?|\()`;
  const parts = passages
    .flatMap(({ text }) => sentencesOf(text))
    .flatMap((sentence) => {
      const [named = "", path, words] = opening.regexFor(sentence, "iu").exec(sentence) ?? [];
      const saidAt = description.exec(sentence)?.index ?? -1;
      if (!named || saidAt < 0 || saidAt > named.length + 45 || opensWith(sentence, "noPart")) return [];
      if (path) return /[/\\]|\.\w+$/.test(path) && !path.includes(" ") ? [code(path)] : [];
      return words && saidAt <= named.length ? [words.trim()] : [];
    });
  return unique(parts).slice(0, 4);
}

function architectureDocuments(root: string): string[] {
  const folder = join(root, "docs");
  const pages = staysInside(root, folder) ? namesIn(folder).filter((name) => /\.mdx?$/i.test(name)) : [];
  const named = pages.filter((name) => contains(name, "architecturePage"));
  return named.slice(0, 10).map((name) => code(clip(oneLine(`docs/${name}`), 120)));
}
