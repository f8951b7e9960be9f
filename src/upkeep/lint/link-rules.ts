// Links, and the listings that hold the wiki together.
import { dirname, join } from "node:path";
import { readBridge } from "../../handoff/bridge/read-bridge.ts";
import { entryKey, INDEX_FILE, indexLinesIn } from "../../notes/read/index-lines.ts";
import { leftLineTest } from "../../notes/write/backlog.ts";
import { keepsOffLists } from "../../notes/write/branch.ts";
import { INDEX, LISTED_FOLDERS, syncFolder } from "../../notes/write/listings.ts";
import { blankListing } from "../../notes/write/move-blocks.ts";
import { syncPrivateIndex } from "../../notes/write/private-notes.ts";
import { isInside, pathWithin } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { shownPath, updateFile, type Store } from "../../store/store.ts";
import { textOf } from "../../text/front-matter.ts";
import { isPointer, UNLINKABLE, wikilink } from "../../text/links.ts";
import { memoize } from "../../text/strings.ts";
import { memoryLinks, type MemoryLink } from "./links.ts";
import type { Problem, LintRule } from "./rule.ts";
import { awaitsFold, isListing, wikiPages, type MemoryFile, type MemorySnapshot } from "./snapshot.ts";

/** The Domain Registry lists the domains. */
const NEED_NO_INDEX = ["architecture", "domains"];
/** A clone has neither. */
const IGNORED_BY_GIT = /(?:^|\/)(?:session-bridge(?:\.md)?$|journal\/)/;
/** What may follow the link in a line that says no more than where a page is. */
const POINTER_ENDING = /^(?: \([\d-]+\)| — [\d-]+)?(?: — (?:superseded|retired))?$/;

export const LINK_RULES: LintRule[] = [
  { name: "broken-link", severity: "error", check: brokenLinks },
  { name: "orphan-page", severity: "warning", check: orphans },
  { name: "unlisted-page", severity: "warning", check: unlistedPages },
  { name: "private-index", severity: "warning", check: privateIndexes },
];

function brokenLinks(memory: MemorySnapshot): Problem[] {
  const quoted = readBridge(memory.tree.get("memory/session-bridge.md")?.text ?? "").written.map(({ text }) => text);
  const isBroken = ({ isWikilink, to, target }: MemoryLink): boolean =>
    isWikilink && !to && !IGNORED_BY_GIT.test(target);
  const isLeftLine = leftLineTest(memory.store);
  const linesOf = memoize((text: string) => text.split("\n"));
  return memoryLinks(memory)
    .filter(isBroken)
    .flatMap(({ from, line, target }): Problem | [] => {
      const written = linesOf(from.text)[line - 1] ?? "";
      if (quoted.includes(written)) return [];
      const isInList = (isListing(from) || /^wiki\/[^/]+$/.test(from.name)) && written.startsWith("- ");
      const drop = (): boolean => updateFile(memory.store, from.path, (text) => text?.replace(`\n${written}\n`, "\n"));
      const fix = from.fixable && isInList && isPointer(written.slice(2), POINTER_ENDING) ? drop : undefined;
      const message = `${wikilink(target)} leads to no file. Correct the link, or remove it.`;
      // A branch that takes a page away has to leave its lines in the lists.
      const isLeft = isInList && isLeftLine(written);
      return { path: from.path, line, message, fix, ...(isLeft && { severity: "warning" }) };
    });
}

function listedPages(memory: MemorySnapshot): ReturnType<typeof wikiPages> {
  return wikiPages(memory).filter(
    ({ fields, path }) => textOf(fields.unlisted) !== "true" && !awaitsFold(memory, path),
  );
}

function orphans(memory: MemorySnapshot): Problem[] {
  const reached = new Set(memoryLinks(memory).flatMap(({ from, to }) => (to === from.path ? [] : to)));
  const list = (): void => listFolder(memory.store, "architecture");
  const isSound = memory.tree.get(`wiki/architecture/${INDEX}`)?.fixable ?? true;
  return listedPages(memory)
    .filter(({ path }) => !reached.has(path))
    .map(({ path, name, fixable }) => {
      // A page of any other folder is listed as an unlisted page.
      const isListable =
        dirname(name) === "wiki/architecture" &&
        fixable &&
        isSound &&
        !UNLINKABLE.test(name) &&
        !keepsOffLists(memory.store);
      const message = "No page links here. Link it, or give it `unlisted: true`.";
      return { path, message, fix: isListable ? list : undefined };
    });
}

function unlistedPages(memory: MemorySnapshot): Problem[] {
  const { store } = memory;
  const isListed = ({ from, to = "" }: MemoryLink): boolean => isListing(from) && isInside(dirname(from.path), to);
  const listed = new Set(memoryLinks(memory).flatMap((link) => (isListed(link) ? link.to : [])));
  const fixFor = memoize((folder: string) => () => listFolder(store, folder));
  return listedPages(memory)
    .filter(({ path, folder }) => !listed.has(path) && !NEED_NO_INDEX.includes(folder))
    .map(({ path, name, fixable }) => {
      const [folder, index] = [dirname(name).slice("wiki/".length), join(dirname(path), INDEX)];
      if (UNLINKABLE.test(name)) return { path, message: "No wikilink can name it. Rename it without # | [ or ]." };
      const isSound = memory.tree.get(`wiki/${folder}/${INDEX}`)?.fixable ?? true;
      const fix = fixable && isSound && !keepsOffLists(store) ? fixFor(folder) : undefined;
      return { path, message: `It is not in ${shownPath(store, index)}.`, fix };
    });
}

function listFolder(store: Store, folder: string): void {
  if (!Object.hasOwn(LISTED_FOLDERS, folder))
    updateFile(store, join(store.paths.wiki, folder, INDEX), (text) => text ?? blankListing(store, `${folder} Index`));
  syncFolder(store, folder);
}

function privateIndexes({ store, files }: MemorySnapshot): Problem[] {
  return [store.paths.local, store.paths.user].flatMap((folder) => {
    const indexPath = join(folder, INDEX_FILE);
    const index = files.find(({ path }) => path === indexPath);
    const lines = indexLinesIn(index?.text ?? "");
    const entries = files.filter((file) => isInside(folder, file.path) && file !== index && file.text.trim());
    const keyOf = ({ path }: MemoryFile): string => entryKey(pathWithin(folder, path) ?? "");
    const [listed, present] = [new Set(lines.map(({ file }) => file)), new Set(entries.map(keyOf))];
    const fix = index?.fixable === false ? undefined : (): boolean => syncPrivateIndex(store, folder);
    const missing = entries.filter((file) => dirname(file.path) === folder && !listed.has(keyOf(file)));
    const dead = lines.filter(({ file }) => !present.has(file) && !statOf(join(folder, `${file}.md`)));
    return [
      ...missing.map(({ path }) => ({ path, message: `It is not in the ${INDEX_FILE} beside it.`, fix })),
      ...dead.map(({ file, line }) => ({ path: indexPath, line, message: `${file}.md is gone. Remove its line.` })),
    ];
  });
}
