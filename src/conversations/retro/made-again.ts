// Kinds of file that were made again and again. No conversation holds code, so these are the lead to a repeated shape.
import { join, posix, type ParsedPath } from "node:path";
import { runGit } from "../../store/git.ts";
import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { groupBy } from "../../text/collections.ts";
import { occasionOf, oncePerSession, type Occasion, type SessionTurn } from "./occasion.ts";

export interface MadeAgain {
  /** Such as `src/routes/*.ts` or `*Controller.cs`. */
  kind: string;
  count: number;
  sessions: number;
  /** One of each session, the latest first, with the turn that first edited it. */
  files: (Occasion & { path: string })[];
}

type Made = { path: string; turn: SessionTurn };

const LEAST = { files: 3, sessions: 2 };
const MOST_FILES = 3;
const GIT_TIMEOUT_MS = 30_000;
const NO_CODE = /^\.|\/\.|^[^.]*$|\.(?:mdx?|txt|rst|json|lock|csv|svg)$/;
const LAST_WORD = /(?<=[a-z\d])[A-Z][a-z]+$|[._-][a-z]+$/;
/** That a test was written again says nothing of a shape. */
const TEST_WORD = /^[._-]?(?:tests?|spec)$/i;

/** From the closest likeness to the loosest. A file counts for the first kind that it has with enough others. */
const KINDS: ((file: ParsedPath) => string | undefined)[] = [
  ({ base }) => `**/${base}`,
  ({ dir, name, ext }) => (posix.basename(dir) === name ? `${posix.dirname(dir)}/*/*${ext}` : undefined),
  ({ name, ext }) => LAST_WORD.exec(name)?.[0].replace(/.+/, `**/*$&${ext}`),
  ({ dir, ext }) => posix.join(dir, `*${ext}`),
];

/** The kind that the most sessions made comes first. `turns` are all that are kept, in order. */
export function madeAgain(store: Store, turns: SessionTurn[], since = ""): MadeAgain[] {
  let left = filesMadeIn(store, turns).filter(({ turn }) => occasionOf(turn).day >= since);
  const found: MadeAgain[] = [];
  for (const kindOf of KINDS) {
    const taken = new Set<Made>();
    for (const [kind, made] of groupBy(left, ({ path }) => kindOf(posix.parse(path)))) {
      const each = oncePerSession(made, ({ turn }) => turn);
      if (!kind || made.length < LEAST.files || each.length < LEAST.sessions) continue;
      const files = each.slice(0, MOST_FILES).map(({ path, turn }) => ({ ...occasionOf(turn), path }));
      found.push({ kind, count: made.length, sessions: each.length, files });
      for (const file of made) taken.add(file);
    }
    left = left.filter((file) => !taken.has(file));
  }
  return found.sort((one, other) => other.sessions - one.sessions || other.count - one.count);
}

/** A file was made by the first turn that edited it, unless git had it before. One that is gone is no lead. */
function filesMadeIn({ project, machine }: Store, turns: SessionTurn[]): Made[] {
  const git = (...args: string[]): string | undefined => runGit(project.root, args, machine.env, GIT_TIMEOUT_MS);
  const [first] = turns;
  const tracked = first && project.checkout && git("ls-tree", "-r", "-z", "--name-only", "HEAD");
  if (!first || tracked === undefined) return [];
  const from = `--since=${new Date(first.at).toISOString()}`;
  const added = additionsIn(git("log", from, "-M", "--diff-filter=A", "--name-only", "-z", "--format=%x01%at") ?? "");
  const present = new Set(tracked.split("\0"));
  const firstEdits = new Map(turns.toReversed().flatMap((turn) => turn.files.map((path) => [path, turn] as const)));
  return [...firstEdits]
    .map(([path, turn]) => ({ path, turn }))
    .filter(({ path }) => !NO_CODE.test(path) && !TEST_WORD.test(LAST_WORD.exec(posix.parse(path).name)?.[0] ?? ""))
    .filter(({ path, turn }) => !present.has(path) || (added.get(path) ?? 0) >= turn.at)
    .filter(({ path }) => statOf(join(project.root, path)));
}

/** By when each file was first added: the end of its commit's second. */
function additionsIn(log: string): Map<string, number> {
  const entries = log.split("\x01").flatMap((commit) => {
    const [seconds, ...paths] = commit.split(/\0\n?/);
    return paths.map((path): [string, number] => [path, (Number(seconds) + 1) * 1000]);
  });
  return new Map(entries);
}
