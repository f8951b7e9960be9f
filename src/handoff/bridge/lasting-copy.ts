// What people wrote into the project's bridge is in no record, so the private folder has a copy of those lines.
import { quietly } from "../../store/errors.ts";
import { removePath } from "../../store/held-files.ts";
import { readText, statOf } from "../../store/read-file.ts";
import { updateFile, type Store } from "../../store/store.ts";
import { groupBy } from "../../text/collections.ts";
import { readBridge, TITLE, type BridgeLine } from "./read-bridge.ts";

export function keepHandLines(store: Store, copy: string, hand: BridgeLine[]): void {
  if (hand.length === 0) return statOf(copy) && removePath(copy);
  const sections = [...groupBy(hand, ({ heading }) => heading)].flatMap(([heading, lines]) => [
    ...(heading ? [`## ${heading}`] : []),
    ...lines.map(({ text }) => text),
  ]);
  updateFile(store, copy, () => `${[TITLE, ...sections].join("\n")}\n`);
}

export function keptHandLines(copy: string): BridgeLine[] {
  const text = quietly(() => readText(copy));
  return text ? readBridge(text).hand : [];
}
