// What branches have left for the default branch to take into the lists.
import { CLOSING_DATED_LINK, linkedNames } from "../../text/links.ts";
import { BULLET } from "../../text/markdown.ts";
import { withSlashes } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import type { Catalogue } from "../catalogue/catalogue.ts";
import { KEYS, nameIn } from "../catalogue/keys.ts";
import { tombstonesOf } from "../catalogue/tombstones.ts";
import { featureFile } from "../change.ts";
import type { Note } from "../note.ts";
import { usesUnfiled } from "./branch.ts";
import { LISTED_FOLDERS, unlistedPages } from "./listings.ts";
import { idEndingOf } from "./tombstone.ts";

export interface Backlog {
  /** Unfiled entries, whether they count or not. Those of an id with two texts wait until that is settled. */
  entries: Note[];
  /** Pages that Carryover wrote, and that no index has. */
  pages: Note[];
  /** Pages that were ended or given another title, which their lines in the lists may not say yet. */
  changed: Note[];
  forgotten: Note[];
}

export function backlogOf(catalogue: Catalogue): Backlog {
  const { store } = catalogue;
  const { forgotten, outdated, texts } = catalogue.settled;
  const disputed = new Set([...texts.keys()].map(({ id }) => id));
  const entries = [...catalogue.find(KEYS.unsettled), ...outdated]
    .filter(({ id, unfiled, slot }) => unfiled && slot !== "domain" && !disputed.has(id))
    .sort((left, right) => left.order - right.order || Number(left.path > right.path) - 0.5);
  const unlisted = usesUnfiled(store) ? Object.keys(LISTED_FOLDERS).flatMap((one) => unlistedPages(store, one)) : [];
  const pages = unlisted
    .filter(({ fields }) => fields.saved ?? fields.source_change)
    .flatMap(({ path }) => catalogue.find(KEYS.name(nameIn(withSlashes(path)))).filter((note) => note.path === path));
  const changed = catalogue.find(KEYS.relisted);
  return { entries, pages, changed, forgotten };
}

/** Tells by its name a page that has a tombstone. */
export function forgottenPageTest(store: Store): (name: string) => boolean {
  const endings = [...tombstonesOf(store).keys()].flatMap((id) => idEndingOf(id) ?? []);
  return (name) => endings.some((ending) => name.endsWith(ending));
}

/** Tells a line that a branch had to leave in a list: for a page that it forgot, or a change that it archived. */
export function leftLineTest(store: Store): (line: string) => boolean {
  const isForgotten = forgottenPageTest(store);
  const hasNoPlan = usesUnfiled(store) && !statOf(featureFile(store));
  return (line) => {
    const [name = ""] = BULLET.test(line) ? linkedNames(line) : [];
    return isForgotten(name) || (hasNoPlan && name === "current-feature" && CLOSING_DATED_LINK.test(line));
  };
}
