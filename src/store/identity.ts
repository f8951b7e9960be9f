// The marks by which a private folder knows its project again, after a move or a fresh clone.
import * as v from "valibot";
import { firstReflogLine, headCommitOf, remoteOf, runGit, type Checkout } from "./git.ts";
import { shortHash } from "./hash.ts";
import type { Machine } from "./machine.ts";
import { statOf } from "./read-file.ts";
import { originOf, plainRemote, spellingsOf, type Remote } from "./remotes.ts";

export interface Repository {
  mainRoot: string;
  checkout?: Checkout;
}

const CLONE = v.object({
  path: v.string(),
  /** Of the git folder, else of the project's. It survives a move within one disk. */
  inode: v.string(),
});

export const OWNER = v.object({
  ...CLONE.entries,
  git: v.optional(v.boolean()),
  /** A hash of the reflog's first line. It survives a move to another disk. */
  birth: v.optional(v.string()),
  /** A hash of the remote's address as it is written. */
  remote: v.optional(v.string()),
  /** Hashes of the remote's host and path, which are the same however it is written. */
  origin: v.optional(v.object({ host: v.string(), path: v.string() })),
  /** Empty if git could not tell. */
  firstCommit: v.optional(v.string()),
  /** Where it was before, and other clones that have had this memory. They keep it. */
  former: v.optional(v.array(CLONE)),
  /** `sync` has brought it, and no clone on this machine has claimed it yet. Only the end of `path` means anything. */
  awaitsClone: v.optional(v.boolean()),
});

export type Clone = v.InferOutput<typeof CLONE>;
export type Owner = v.InferOutput<typeof OWNER>;

/** A repository, ready to be compared with the owners of private folders. */
export interface Identity {
  marks: Owner;
  /** It starts git, once. Nothing before the first commit. */
  firstCommit: () => string | undefined;
  hasRemoteOf: (known: Owner) => boolean;
}

const FIRST_COMMIT_MS = 1000;

export function identityOf({ mainRoot, checkout }: Repository, { env }: Machine): Identity {
  const stats = statOf(checkout?.commonDir ?? mainRoot);
  const [birth, written] = checkout ? [firstReflogLine(checkout), remoteOf(checkout)] : [];
  const remote = checkout && originOf(checkout);
  const marks: Owner = {
    path: mainRoot,
    // An inode's number is reused after a deletion; with its birth time it is not.
    inode: `${stats?.ino ?? mainRoot}:${stats?.birthtimeMs ?? 0}`,
    git: checkout !== undefined,
    birth: birth && hashed(birth),
    remote: written && hashed(written),
    origin: remote && hashedRemote(remote),
  };

  let first: string | undefined;
  const firstCommit = (): string | undefined => {
    if (!checkout || !headCommitOf(checkout)) return undefined;
    const args = ["rev-list", "--first-parent", "--max-parents=0", "HEAD", "--"];
    return (first ??= runGit(checkout.root, args, env, FIRST_COMMIT_MS)?.trim() ?? "");
  };
  const hasRemoteOf = (known: Owner): boolean => {
    if (!remote || !written) return false;
    if (!known.origin) return [written, ...spellingsOf(remote)].some((address) => hashed(address) === known.remote);
    if (known.origin.path !== marks.origin?.path) return false;
    // The host may be an alias in the user's SSH settings, or a mirror.
    return (
      known.origin.host === marks.origin.host || (Boolean(known.firstCommit) && known.firstCommit === firstCommit())
    );
  };
  return { marks, firstCommit, hasRemoteOf };
}

/** Whether two are the very same folder, wherever it is now. Without a birth time, an inode proves that only in place. */
export function isSameClone(known: Clone, me: Clone): boolean {
  return known.inode === me.inode && (known.path === me.path || !me.inode.endsWith(":0"));
}

export function hashedRemote(remote: Remote): NonNullable<Owner["origin"]> {
  const { host, path } = plainRemote(remote);
  return { host: hashed(host), path: hashed(path) };
}

/** What clones on two machines have in common. */
export interface Kinship extends Pick<Owner, "origin" | "firstCommit"> {
  name: string;
}

/** A fork or a template's copy has the first commit too. So that is enough only with the name, or if neither has a remote. */
export function isSameProject(one: Kinship, other: Kinship): boolean {
  const sharesCommit = Boolean(one.firstCommit) && one.firstCommit === other.firstCommit;
  if (one.origin && other.origin)
    return one.origin.path === other.origin.path && (one.origin.host === other.origin.host || sharesCommit);
  return sharesCommit && (one.name === other.name || (!one.origin && !other.origin));
}

function hashed(text: string): string {
  return shortHash(text, 10);
}
