// Links, resolved as Obsidian does with the project's top as its vault: from the top, from the linking file, or by
// the end of a path, in any letter case.
import { posix } from "node:path";
import glob from "fast-glob";
import { runGit } from "../../store/git.ts";
import { pathWithin } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { groupBy } from "../../text/collections.ts";
import { linkedPaths } from "../../text/links.ts";
import { fencedLines } from "../../text/markdown.ts";
import { caseless } from "../../text/strings.ts";
import type { MemorySnapshot, MemoryFile } from "./snapshot.ts";

export interface MemoryLink {
  from: MemoryFile;
  line: number;
  target: string;
  isWikilink: boolean;
  /** The absolute path of the file that it leads to. */
  to?: string;
}

/** These quote what people and tools said, and link to nothing. */
const QUOTING = /^memory\/journal\/|^wiki\/meta\/lint-report/;
const NOT_PROSE = /``[^\n]{1,500}?``|`[^`\n]{1,500}`|<!--[^\n]{0,2000}?-->|%%[^\n]{0,2000}?%%/g;

const known = new WeakMap<MemorySnapshot, MemoryLink[]>();

export function memoryLinks(memory: MemorySnapshot): MemoryLink[] {
  const found = known.get(memory);
  if (found) return found;
  const resolve = resolverFor(memory);
  const files = [...memory.tree.values()].filter(({ name }) => !QUOTING.test(name));
  const links = files.flatMap(linksIn).map((link) => ({ ...link, to: resolve(link) }));
  known.set(memory, links);
  return links;
}

function linksIn(from: MemoryFile): MemoryLink[] {
  const lines = from.text.split("\n");
  const fenced = fencedLines(lines.map((line) => line.replace(/^\s{0,8}> ?/, "")));
  return lines.flatMap((written, index) => {
    const prose = fenced[index] ? "" : written.replace(NOT_PROSE, "");
    return linkedPaths(prose).map((link) => ({ ...link, from, line: index + 1 }));
  });
}

function resolverFor({ store, tree }: MemorySnapshot): (link: MemoryLink) => string | undefined {
  const { root, checkout } = store.project;
  const byName = (paths: string[]): Map<string, string[]> =>
    groupBy(
      paths.toSorted((left, right) => left.length - right.length),
      (path) => caseless(posix.basename(path)),
    );
  const everyFile = (): string[] => {
    const listed = checkout && runGit(root, ["ls-files", "-zco", "--exclude-standard"], store.machine.env, 30_000);
    const options = { cwd: root, ignore: ["**/node_modules"], followSymbolicLinks: false, suppressErrors: true };
    return listed?.split("\0") ?? glob.sync("**", options);
  };
  const own = byName([...tree.values()].map(({ path }) => pathWithin(root, path) ?? ""));
  let all: Map<string, string[]> | undefined;

  return ({ from, target }) => {
    const here = posix.dirname(pathWithin(root, from.path) ?? "");
    const forms = [`${target}.md`, target].map((form) => form.replace(/^\//, ""));
    const exact = forms.flatMap((form) => [posix.normalize(form), posix.join(here, form)]);
    const isFile = (path: string): boolean => !path.startsWith("../") && !!statOf(posix.join(root, path))?.isFile();
    const among = (names: Map<string, string[]>): string | undefined =>
      exact
        .flatMap((form) => names.get(caseless(posix.basename(form)))?.filter((path) => ends(path, form)) ?? [])
        .find(isFile);
    const ends = (path: string, form: string): boolean => caseless(`/${path}`).endsWith(caseless(`/${form}`));
    const found = exact.find(isFile) ?? among(own) ?? among((all ??= byName(everyFile())));
    return found && posix.join(root, found);
  };
}
