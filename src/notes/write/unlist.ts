import { basename, join } from "node:path";
import { namesIn, statOf } from "../../store/read-file.ts";
import { updateFile, type Store } from "../../store/store.ts";
import { sessionsFolder } from "../change.ts";
import type { Note } from "../note.ts";
import { editPointers, listingsBeside } from "./listings.ts";

const WIKI_LISTS = ["hot.md", "hot-archive.md", "index.md"];

/** Takes a note that is gone out of every list that points at it. */
export function unlist(store: Store, note: Note): void {
  const wiki = note.scope === "project" ? WIKI_LISTS.map((name) => join(store.paths.wiki, name)) : [];
  const sessions = namesIn(sessionsFolder(store)).filter((name) => name.endsWith(".md"));
  const pages = sessions.map((name) => join(sessionsFolder(store), name));
  editPointers(store, note, [...listingsBeside(note), ...wiki, ...pages], () => undefined);

  // A page's name is made of its title, so even the log must let go of it.
  const log = join(store.paths.wiki, "log.md");
  if (note.scope !== "project" || note.form !== "page" || !statOf(log)) return;
  updateFile(store, log, (text) => text?.replaceAll(`/${basename(note.path)}`, "/(forgotten)"));
}
