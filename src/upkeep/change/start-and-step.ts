// `change start` and `change step`.
import { join } from "node:path";
import { laneOf } from "../../handoff/record/lanes.ts";
import { refreshBridge } from "../../handoff/save-handoff.ts";
import { activeChange, featureChange, featureFile, type ActiveChange } from "../../notes/change.ts";
import { capHot } from "../../notes/write/hot.ts";
import { linkTo, pointAt } from "../../notes/write/listings.ts";
import { isSafeToRewrite } from "../../notes/write/move-blocks.ts";
import { capIndex } from "../../notes/write/wiki-index.ts";
import { CarryoverError, UsageError } from "../../store/errors.ts";
import { isInside } from "../../store/paths.ts";
import { readFile, shownPath, updateFile, lockedUnlessDry, type Store } from "../../store/store.ts";
import { CLOSING_DAY } from "../../text/dates.ts";
import { comparable, oneLine, slugOf } from "../../text/strings.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { movePitfalls } from "./bridge-items.ts";
import { newFeature, withDescription, withItems, withProgress, withStepDone } from "./feature.ts";

export interface StartRequest {
  name: string;
  description?: string;
  criteria?: string[];
  steps?: string[];
  dryRun?: boolean;
}

export interface StepRequest {
  /** A step's number or words. With nothing here and nothing to add, the next open step. */
  step?: string;
  add?: string[];
  notes?: string[];
  dryRun?: boolean;
}

/** Where a change stands. After a dry run, where it stood. */
export interface ChangeState {
  name: string;
  source: ActiveChange["source"];
  path: string;
  done: number;
  total: number;
  /** The next open step. */
  next?: string;
  ticked?: string;
  /** The words of `ticked` fitted no step of the plan, and became one. */
  unplanned?: boolean;
  /** The titles of the pitfalls that moved out of the bridge. */
  pitfalls: string[];
  dryRun: boolean;
}

const NAME_LENGTH = 100;
export const ACTIVE_CHANGES = "Active Changes";

/** Starting the same change again only adds the description, criteria and steps that it lacks. */
export function startChange(store: Store, request: StartRequest): ChangeState {
  const name = validName(store, request.name);
  const [description] = linesOf(store, request.description ? [request.description] : [], "--description");
  const [criteria, steps] = [linesOf(store, request.criteria, "--criterion"), linesOf(store, request.steps, "--step")];

  return lockedUnlessDry(store, request.dryRun, () => {
    const [current, path] = [changeUnderWay(store), featureFile(store)];
    if (current?.source === "openspec")
      throw new CarryoverError(
        `The OpenSpec change ${current.name} is under way, and Carryover follows it by itself. Start further changes with OpenSpec.`,
      );
    const [file, finish] = [shownPath(store, path), "Finish it with `carryover change archive` first."];
    if (current && comparable(current.name) !== comparable(name))
      throw new CarryoverError(`The change ${current.name} is still under way in ${file}. ${finish}`);
    const old = soundText(store, path);
    const isWritten = (line: string): boolean => !/^(?:#|---|\w+:|Steps Completed)/.test(line) && !isPlaceholder(line);
    const cure = 'Give it the title "# Current Feature: NAME", or move it away.';
    if (!current && old?.split("\n").some(isWritten))
      throw new CarryoverError(`${file} holds text but names no change. ${cure}`);
    const planned = { name, source: "feature", path, done: 0, total: steps.length, next: steps[0] } as const;
    if (request.dryRun) return { ...planned, pitfalls: [], dryRun: true };

    const text = (current && old) ?? newFeature(name, description, store.today, store.machine.now());
    const filled = withItems(withItems(withDescription(text, description), "criteria", criteria), "plan", steps);
    updateFile(store, path, () => withProgress(filled, store.today, laneOf(store).branch));
    if (isInside(store.paths.memory, path)) {
      pointAt(store, ACTIVE_CHANGES, linkTo(store, path, name), store.today);
      capHot(store);
      capIndex(store);
    }
    refreshBridge(store, { always: true });
    return progressOf(featureChange(store) as ActiveChange, [], false);
  });
}

export function stepChange(store: Store, request: StepRequest = {}): ChangeState {
  const [wanted] = linesOf(store, request.step === undefined ? [] : [request.step], "The step");
  const [added, notes] = [linesOf(store, request.add, "--add"), linesOf(store, request.notes, "--note")];
  const { dryRun = false } = request;
  return lockedUnlessDry(store, dryRun, () => {
    const change = changeUnderWay(store);
    if (!change) throw new CarryoverError("No change is under way. Begin one with `carryover change start NAME`.");
    let tick: Pick<ChangeState, "ticked" | "unplanned"> = {};
    if (change.source === "feature") {
      const stepped = (): string => {
        const planned = withItems(withItems(soundText(store, change.path) ?? "", "plan", added), "notes", notes);
        const ticks = wanted !== undefined || added.length + notes.length === 0;
        const edited = ticks ? withStepDone(planned, wanted, store.today) : undefined;
        tick = { ticked: edited?.step, unplanned: edited?.isNew };
        return withProgress(edited?.text ?? planned, store.today, laneOf(store).branch);
      };
      if (dryRun) stepped();
      else updateFile(store, change.path, stepped);
    } else if (wanted !== undefined || added.length + notes.length > 0) {
      throw new CarryoverError(
        `OpenSpec keeps the steps of ${change.name}. Edit ${shownPath(store, join(change.path, "tasks.md"))}, then run \`carryover change step\` alone.`,
      );
    }
    const pitfalls = movePitfalls(store, change.name, dryRun);
    return { ...progressOf(changeUnderWay(store) ?? change, pitfalls, dryRun), ...tick };
  });
}

export function validName(store: Store, written: string): string {
  const [name = ""] = linesOf(store, [written], "The name");
  if (!slugOf(name) || isPlaceholder(name) || name.length > NAME_LENGTH)
    throw new UsageError(`"${name.slice(0, 40)}" cannot name a change. Use a few words, such as partial-refunds.`);
  return name;
}

/** omgkit runs its own features. */
export function changeUnderWay(store: Store): ActiveChange | undefined {
  const change = activeChange(store);
  return change?.source === "omgkit" ? undefined : change;
}

export function soundText(store: Store, path: string): string | undefined {
  const text = readFile(store, path);
  if (text === undefined || isSafeToRewrite(text)) return text;
  const file = shownPath(store, path);
  throw new CarryoverError(`${file} has merge markers or unclosed front matter, so it is left alone. Mend it first.`);
}

function linesOf(store: Store, texts: string[] | undefined, what: string): string[] {
  const lines = (texts ?? []).map((text) => oneLine(store.redact(text)));
  if (lines.includes("")) throw new UsageError(`${what} is empty. Say it in a few words.`);
  return lines;
}

function progressOf({ name, source, path, tasks }: ActiveChange, pitfalls: string[], dryRun: boolean): ChangeState {
  const open = tasks.filter(({ done }) => !done);
  const next = open[0]?.text.replace(CLOSING_DAY, "");
  return { name, source, path, done: tasks.length - open.length, total: tasks.length, next, pitfalls, dryRun };
}
