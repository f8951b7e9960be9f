// The memory of other tools that a project has, for `status`.
import { describeError } from "../../store/errors.ts";
import { statOf } from "../../store/read-file.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { clip, oneLine } from "../../text/strings.ts";
import type { Catalogue } from "../catalogue/catalogue.ts";
import { KEYS } from "../catalogue/keys.ts";
import type { Layout } from "./layout.ts";
import { isTurnedOff, LAYOUTS, sourcesRead } from "./layouts.ts";
import { migrationsOf } from "./migrated.ts";

export interface FoundLayout {
  /** As in the `layouts` setting and in `migrate --from`. */
  name: string;
  title: string;
  /** As they are shown. */
  places: string[];
  /** False if it is turned off, was migrated by 0.1.0, or is not whole. */
  read: boolean;
  /** Why it is not read, or only for what is new, unless its problems say so. */
  reason?: "turned off" | "migrated";
  notes: number;
  problems: string[];
}

export function layoutsFound(catalogue: Catalogue): FoundLayout[] {
  const all = LAYOUTS.flatMap((layout) => (layout.writable ? [] : describe(catalogue, layout)));
  return all.filter(({ places, problems }) => places.length + problems.length > 0);
}

function describe(catalogue: Catalogue, layout: Layout): FoundLayout {
  const { store } = catalogue;
  const { name, title = name } = layout;
  const isOff = isTurnedOff(store, layout);
  const read = !isOff && sourcesRead(store, layout).length > 0;
  const notes = catalogue.count(KEYS.layout(name));
  let reason: FoundLayout["reason"] = isOff ? "turned off" : undefined;
  try {
    const sources = layout.sources(store);
    // `sourcesRead` leaves out only those that 0.1.0 migrated.
    const hasCopies = !store.config.layouts[name] && migrationsOf(store).some((done) => done.layout === name);
    if (sources.length > 0 && (!read || hasCopies)) reason ??= "migrated";
    const roots = [...sources.map(({ root }) => root), ...(layout.skills?.(store) ?? [])];
    const places = roots.filter((root) => statOf(root)).map((root) => shownPath(store, root));
    return { name, title, read, reason, notes, places, problems: isOff ? [] : (layout.problems?.(store) ?? []) };
  } catch (error) {
    return { name, title, read, reason, notes, places: [], problems: [describeError(error)] };
  }
}

/** The names in the `layouts` setting that are no layout's, and so turn nothing off. */
export function misspeltLayouts({ config }: Store): FoundLayout[] {
  const names = LAYOUTS.filter(({ writable }) => !writable).map(({ name }) => name);
  const unknown = Object.keys(config.layouts).filter((written) => !names.includes(written));
  return unknown.map((written) => {
    const name = clip(oneLine(written), 40);
    const problems = [`"layouts" names "${name}", which is ignored. Use one of ${names.join(", ")}.`];
    return { name, title: name, read: false, notes: 0, places: [], problems };
  });
}
