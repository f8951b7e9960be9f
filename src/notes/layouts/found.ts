// The memory of other tools that a project has, for `status`.
import { statOf } from "../../store/read-file.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { describeError } from "../../store/errors.ts";
import { clip, oneLine } from "../../store/text.ts";
import type { Catalogue } from "../catalogue/catalogue.ts";
import { KEYS } from "../catalogue/keys.ts";
import type { Layout } from "./layout.ts";
import { isTurnedOff, LAYOUTS, sourcesRead } from "./layouts.ts";

export interface FoundLayout {
  /** As in the `layouts` setting and in `migrate --from`. */
  name: string;
  title: string;
  /** As they are shown. */
  places: string[];
  /** False if it is turned off, was migrated, or is not whole. */
  read: boolean;
  /** Why it is not read, unless its problems say so. */
  reason?: "turned off" | "migrated";
  notes: number;
  problems: string[];
}

export function layoutsFound(catalogue: Catalogue): FoundLayout[] {
  const { store } = catalogue;
  const describe = (layout: Layout): Pick<FoundLayout, "places" | "problems"> => {
    try {
      const roots = [...layout.sources(store).map(({ root }) => root), ...(layout.skills?.(store) ?? [])];
      const problems = isTurnedOff(store, layout) ? [] : (layout.problems?.(store) ?? []);
      return { places: roots.filter((root) => statOf(root)).map((root) => shownPath(store, root)), problems };
    } catch (error) {
      return { places: [], problems: [describeError(error)] };
    }
  };
  return LAYOUTS.filter(({ writable }) => !writable)
    .map((layout) => ({
      name: layout.name,
      title: layout.title ?? layout.name,
      read: !isTurnedOff(store, layout) && sourcesRead(store, layout).length > 0,
      reason: reasonUnread(store, layout),
      notes: catalogue.count(KEYS.layout(layout.name)),
      ...describe(layout),
    }))
    .filter(({ places, problems }) => places.length + problems.length > 0);
}

function reasonUnread(store: Store, layout: Layout): FoundLayout["reason"] {
  if (isTurnedOff(store, layout)) return "turned off";
  const unmigrated = { ...store, config: { ...store.config, layouts: { [layout.name]: true } } };
  return sourcesRead(store, layout).length === 0 && sourcesRead(unmigrated, layout).length > 0 ? "migrated" : undefined;
}

/** The names in the `layouts` setting that are no layout's, and so turn nothing off. */
export function misspeltLayouts({ config }: Store): FoundLayout[] {
  const names = LAYOUTS.filter(({ writable }) => !writable).map(({ name }) => name);
  return Object.keys(config.layouts)
    .filter((written) => !names.includes(written))
    .map((written) => {
      const name = clip(oneLine(written), 40);
      const problems = [`"layouts" names "${name}", which is ignored. Use one of ${names.join(", ")}.`];
      return { name, title: name, read: false, notes: 0, places: [], problems };
    });
}
