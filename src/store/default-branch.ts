// Which branch the others are merged into, from git's files alone.
import { join } from "node:path";
import { commitOf, symbolicRef, type Checkout } from "./git.ts";
import { namesIn, readUtf8 } from "./read-file.ts";

/** Where no remote names its default branch, the first of these that exists is taken for it. */
const USUAL_NAMES = ["main", "master", "trunk", "develop", "development", "dev"];
const REMOTE_SECTION = /^\s*\[remote "(.+)"\]/gm;

export interface DefaultBranch {
  name: string;
  /** In full, and the remote's if there is one. */
  ref: string;
}

export function defaultBranchOf(checkout: Checkout): DefaultBranch | undefined {
  const prefixes = remotesOf(checkout).map((remote) => `refs/remotes/${remote}/`);
  const named = prefixes.flatMap((prefix) => {
    const ref = symbolicRef(checkout, `${prefix}HEAD`);
    return ref ? { name: ref.slice(prefix.length), ref } : [];
  });
  const usual = [...prefixes, "refs/heads/"].flatMap((prefix) =>
    USUAL_NAMES.map((name) => ({ name, ref: prefix + name })),
  );
  return [...named, ...usual].find(({ ref }) => commitOf(checkout, ref));
}

/** A detached HEAD, as in a rebase, is on no branch. In doubt it is false. */
export function isOnDefaultBranch(checkout: Checkout): boolean {
  const head = symbolicRef(checkout, "HEAD");
  if (!head) return false;
  const found = defaultBranchOf(checkout);
  if (found) return head === `refs/heads/${found.name}`;
  const isUnborn = !commitOf(checkout, head);
  return isUnborn || (remotesOf(checkout).length === 0 && !hasOtherBranch(checkout, head));
}

/** `origin` first. */
function remotesOf({ commonDir }: Checkout): string[] {
  const names = [...(readUtf8(join(commonDir, "config")) ?? "").matchAll(REMOTE_SECTION)].map(([, name = ""]) => name);
  return names.sort((left, right) => Number(right === "origin") - Number(left === "origin"));
}

function hasOtherBranch({ commonDir }: Checkout, head: string): boolean {
  const loose = namesIn(join(commonDir, "refs", "heads")).map((name) => `refs/heads/${name}`);
  const packed = readUtf8(join(commonDir, "packed-refs"))?.match(/refs\/heads\/.+/g) ?? [];
  return [...loose, ...packed].some((ref) => ref !== head);
}
