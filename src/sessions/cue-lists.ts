// The lists by which the launcher knows, without Node, that no note bears on a file or a command (launcher-cues.sh).
// Each starts with the project's top, since a session may move to another worktree.
import { mkdirSync, readFileSync, utimesSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { quietly } from "../store/errors.ts";
import { realPath } from "../store/paths.ts";
import { readUtf8 } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";
import { writeAtomic } from "../store/write-file.ts";
import { sumOf } from "../text/collections.ts";
import { unique } from "../text/strings.ts";
import type { HookCall } from "./hook-call.ts";

/** With more files, even `find` takes too long for each prompt, and they are checked in rotation. */
const MOST_WATCHED = 3000;
/** A file's time lags behind the clock by up to a tick of the kernel's. */
const CLOCK_TICK_MS = 20;

/** Where the launcher looks. Nothing for a hook that it has not started. */
export function cueListsOf({ machine, frozen }: Store): string | undefined {
  return frozen || machine.platform === "win32" ? undefined : machine.env.CARRYOVER_CUES;
}

/** A list that cannot be written costs only time. */
export function keepCues(call: HookCall, catalogue: Catalogue): void {
  const lists = cueListsOf(call.store);
  if (!lists || catalogue.store.project !== call.store.project) return;
  const cues = catalogue.segments.flatMap((segment) => segment.cues());
  for (const kind of ["file", "command"] as const) {
    // Until all notes are read, any call may bear on one.
    const lines = catalogue.complete ? unique(cues.flatMap((one) => one[kind])) : [""];
    quietly(() => writeList(call, `${lists}.${kind}`, lines.includes("") ? [""] : lines));
  }
}

/** How many files a prompt must check for edits in place, if the launcher has looked for them. It tells that once. */
export function filesToCheck(call: HookCall): number | undefined {
  const { CARRYOVER_EDITS: fd } = call.store.machine.env;
  const told = fd && cueListsOf(call.store) && quietly(() => readFileSync(Number(fd), "utf8"));
  if (told === undefined || told === "unwatched\n") return undefined;
  return told === `${headOf(call)}\n` ? 0 : MOST_WATCHED;
}

/** Where the launcher looks for edits at the next prompt. The list's time is the one since which they count. */
export function keepWatch(call: HookCall, catalogue: Catalogue, checked: number | undefined): void {
  const lists = cueListsOf(call.store);
  if (!lists) return;
  const file = `${lists}.watch`;
  const segments = catalogue.segments.filter(({ shelf }) => shelf === "notes");
  const isSmall = sumOf(segments, ({ info }) => info.files - info.dead.length) <= MOST_WATCHED;
  // What the hooks write at each turn is no reason to look.
  const places = isSmall ? catalogue.places().filter((path) => !/\/journal(?:\/|$)/.test(path)) : [];
  const since = new Date(checked === undefined ? 0 : Date.now() - process.uptime() * 1000 - CLOCK_TICK_MS);
  quietly(() => {
    if (writeList(call, file, places) || checked) utimesSync(file, since, since);
  });
}

/** True if it has changed. */
function writeList(call: HookCall, file: string, lines: string[]): boolean {
  const text = [headOf(call), ...lines, ""].join("\n");
  if (readUtf8(file) === text) return false;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeAtomic(file, text, { rebuildable: true });
  return true;
}

/** The top as the agent spells it, which may be through a link. */
function headOf({ store: { project }, input: { cwd = project.root } }: HookCall): string {
  const spelt = cwd === project.root ? cwd : join(cwd, relative(realPath(cwd), project.root));
  return `top:${spelt === project.root || realPath(spelt) === project.root ? spelt : project.root}`;
}
