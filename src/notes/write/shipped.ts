// Lists the page of a finished change in the wiki.
import { join } from "node:path";
import { addToSection } from "../../store/add-to-section.ts";
import { readFile, shownPath, updateFile, type Store } from "../../store/store.ts";
import { capHot, moveOutOfHot } from "./hot.ts";
import { appendToLog, linkTo, pointAt, syncFolder, withUpdatedDate } from "./listings.ts";
import { listEntries, type ListEntry } from "./move-blocks.ts";
import { blankFile } from "./project-notes.ts";
import { capIndex } from "./wiki-index.ts";

export type Shipped = Record<"name" | "path" | "summary" | "date", string>;

const SHIPPED = { heading: "Recently Shipped", most: 5 };

/** `tidy` changes hot.md further, in the same write. */
export function listShipped(store: Store, shipped: Shipped, tidy = (hot: string): string => hot): void {
  const { name, path, summary, date } = shipped;
  const link = linkTo(store, path, name);
  const event = `archive ${name} | +${shownPath(store, path)}`;
  // The log comes last, so its line says that the rest is done.
  if (readFile(store, join(store.paths.wiki, "log.md"))?.includes(`${event}\n`)) return;
  syncFolder(store, "sessions");
  pointAt(store, "Session History", link, date, "index.md");
  updateFile(store, join(store.paths.wiki, "hot.md"), (old = blankFile(store, "wiki/hot.md")) => {
    const line = `- **${link}** (${date})${summary ? ` — ${summary}` : ""}`;
    const text = tidy(old);
    return withUpdatedDate(store, text.includes(link) ? text : addToSection(text, { ...SHIPPED, first: true }, [line]));
  });
  const isShipped = ({ section }: ListEntry): boolean => section.heading === SHIPPED.heading;
  moveOutOfHot(store, (text) => listEntries(text).filter(isShipped).slice(SHIPPED.most));
  capHot(store);
  capIndex(store);
  appendToLog(store, [event]);
}
