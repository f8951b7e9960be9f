// What a change takes out of the bridge: hand-written pitfalls at every step, and its own items at the end.
import { covers } from "../../handoff/answer/claims.ts";
import { ACTIVE_CHANGE, handText, labelOf } from "../../handoff/bridge/read-bridge.ts";
import { readHandoff, type Handoff } from "../../handoff/read-handoff.ts";
import { close } from "../../handoff/record/close-items.ts";
import { SECTIONS, type SectionName } from "../../handoff/record/item.ts";
import { itemsOf } from "../../handoff/record/items.ts";
import { refreshBridge } from "../../handoff/save-handoff.ts";
import type { ActiveChange } from "../../notes/change.ts";
import { TITLE_LENGTH } from "../../notes/read/build-note.ts";
import { readBullet } from "../../notes/read/bullet.ts";
import type { Draft } from "../../notes/write/draft.ts";
import { saveNotes } from "../../notes/write/save.ts";
import type { Store } from "../../store/store.ts";
import { CLOSING_DAY } from "../../text/dates.ts";
import { textOf } from "../../text/front-matter.ts";
import { CJK, clip, comparable, oneLine, unique } from "../../text/strings.ts";

/** The goal and the open error say where the session stands, whatever the change. */
const CLEARED: SectionName[] = ["done", "waiting", "pitfalls", "discoveries"];

/** Saves them as notes before they leave the bridge, and renders it again. Gives their titles. */
export function movePitfalls(store: Store, change: string, dryRun: boolean): string[] {
  const under = readHandoff(store).hand.filter(({ heading }) => heading === SECTIONS.pitfalls);
  const lines = under.filter(({ text }) => comparable(text) && !text.startsWith("#"));
  if (dryRun) return lines.map(handText);
  const drafts = lines.map((line): Draft => {
    const unindented = store.redact(handText(line)).replace(/\n {2}/g, "\n");
    const { title, body, fields } = readBullet(unindented.split("\n"));
    const whole = title.length > TITLE_LENGTH ? `${title}\n\n${body}` : body;
    const source = textOf(fields.source) ?? "session bridge";
    return { kind: "pitfall", title: clip(title || body, TITLE_LENGTH), body: whole, source, fields: { change } };
  });
  if (drafts.length > 0) saveNotes(store, drafts);
  const moved = new Set(lines.map(({ text }) => text));
  refreshBridge(store, { always: true }, (handoff) => {
    handoff.hand = handoff.hand.filter(({ heading, text }) => heading !== SECTIONS.pitfalls || !moved.has(text));
  });
  return drafts.map(({ title }) => title);
}

/** As a whole name: `add-i18n` is not named by `add-i18n-v2`. */
export function namesChange(text: string, change: string): boolean {
  const words = comparable(change).split(" ").join("[-_ ]");
  const isUnspaced = new RegExp(`[${CJK}]`).test(change);
  return words !== "" && new RegExp(isUnspaced ? words : `(?<![\\w-])${words}(?![\\w-])`, "i").test(text);
}

/**
 * Takes out of a handoff the items that name the change, repeat a finished step of it, or are among its `pitfalls`.
 * All else stays, since it may outlive the change. Gives the text of what was taken.
 */
export function takeItemsOf(change: ActiveChange, pitfalls: string[], handoff: Handoff): string[] {
  const finished = change.tasks.filter(({ done }) => done).map(({ text }) => text.replace(CLOSING_DAY, ""));
  const isOwn = (text: string): boolean => {
    if (change.others.some((other) => namesChange(text, other))) return false;
    return namesChange(text, change.name) || pitfalls.includes(text) || finished.some((step) => covers(step, text));
  };
  const taken: string[] = [];
  for (const record of handoff.records) {
    for (const { section, keys, text, words = text } of itemsOf(record)) {
      if (!CLEARED.includes(section) || !isOwn(words)) continue;
      for (const key of keys) close(record, key);
      if (section === "waiting" || section === "discoveries") taken.push(`${SECTIONS[section]}: ${words}`);
    }
  }

  const isNamed = handoff.hand.some((line) => line.heading === ACTIVE_CHANGE && isOwn(handText(line)));
  handoff.hand = handoff.hand.filter((line) => {
    if (line.heading === ACTIVE_CHANGE && ["change", "phase"].includes(labelOf(line.text) ?? "")) return !isNamed;
    if (line.text.startsWith("#") || !isOwn(handText(line))) return true;
    taken.push(`${line.heading || "Note"}: ${oneLine(handText(line))}`);
    return false;
  });
  return unique(taken);
}
