// Makes a page under a name that no file has.
import { join, parse } from "node:path";
import { statOf } from "../../store/read-file.ts";
import { updateFile, type Store } from "../../store/store.ts";

/** Never replaces a file: a name that is taken gets a number. */
export function createPage(store: Store, folder: string, name: string, text: string): string {
  const isMade = (path: string): boolean =>
    !statOf(path) && updateFile(store, path, (taken) => (taken === undefined ? text : undefined));
  return firstNumbered(join(folder, `${name}.md`), isMade);
}

/** The first of `a.md`, `a-2.md`, `a-3.md` and so on that `suits`. */
export function firstNumbered(wanted: string, suits: (path: string) => boolean): string {
  const { dir, name, ext } = parse(wanted);
  let path = wanted;
  for (let number = 2; !suits(path); number++) path = join(dir, `${name}-${number}${ext}`);
  return path;
}
