// Which branch the others are merged into, from git's files alone.
import { commitOf, symbolicRef, type Checkout } from "./git.ts";
import { namesIn, readUtf8 } from "./read-file.ts";
import { remoteNamesOf } from "./remotes.ts";
import { join } from "node:path";

/** Where no remote names its default branch, the first of these that exists is taken for it. */
const USUAL_NAMES = ["main", "master", "trunk", "develop", "development", "dev"];

export interface DefaultBranch {
  name: string;
  /** In full, and the remote's if there is one. */
  ref: string;
}

export function defaultBranchOf(checkout: Checkout): DefaultBranch | undefined {
  const prefixes = remoteNamesOf(checkout).map((remote) => `refs/remotes/${remote}/`);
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
  return isUnborn || (remoteNamesOf(checkout).length === 0 && !hasOtherBranch(checkout, head));
}

function hasOtherBranch({ commonDir }: Checkout, head: string): boolean {
  const loose = namesIn(join(commonDir, "refs", "heads")).map((name) => `refs/heads/${name}`);
  const packed = readUtf8(join(commonDir, "packed-refs"))?.match(/refs\/heads\/.+/g) ?? [];
  return [...loose, ...packed].some((ref) => ref !== head);
}
