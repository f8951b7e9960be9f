// The address of the remote, which may hold a password.
import { join } from "node:path";
import { CarryoverError, UsageError } from "../../store/errors.ts";
import { runGit } from "../../store/git.ts";
import { hashedRemote } from "../../store/identity.ts";
import { expandHome } from "../../store/machine.ts";
import { knownProjects } from "../../store/private-folder.ts";
import { statOf } from "../../store/read-file.ts";
import { isFolderAddress, remoteAddressesOf, remoteAt } from "../../store/remotes.ts";
import type { Store } from "../../store/store.ts";
import { resolvePath } from "../../store/windows-paths.ts";

/** At the top of a repository that `sync` writes to. */
export const MANIFEST = "carryover-sync.json";
export const OWN_REPOSITORY = "Make an empty private repository, and give its address.";

/** `user:password` or a token, in a URL or in one whose start is mistyped. */
const LOGIN = /(?<=:\/\/).+(?=@)|[^/@]*:[^/@]*(?=@)/;
const QUERY = /(?<=:\/\/[^?]*\?).+/;
/** Git or ssh would take it for an option, or for a command to run. */
const NO_ADDRESS = /^\s*$|(?:^|:\/\/|@)-|^(?:ext|fd)::|\p{Cc}/u;

/** As git is given it, from any folder. */
export function addressOf(written: string, { folder, machine }: Store): string {
  if (NO_ADDRESS.test(written)) throw new UsageError(`That is not the address of a git repository. ${OWN_REPOSITORY}`);
  if (!isFolderAddress(written)) return written;
  return written.startsWith("~") ? expandHome(written, machine.home) : resolvePath(folder, written);
}

export function shownAddress(address: string): string {
  return withoutLogin(address, address);
}

/** For what git says about an address, too. */
export function withoutLogin(text: string, address: string): string {
  const [login = "", query = ""] = [LOGIN.exec(address)?.[0], QUERY.exec(address)?.[0]];
  const secrets = [login === "git" ? "" : `${login}@`, ...login.split(":").slice(1), query];
  return secrets.reduce(
    (rest, secret) => (secret.length > 1 ? rest.replaceAll(secret, secret.endsWith("@") ? "" : "…") : rest),
    text,
  );
}

/** Whoever can read a project must not get its user's private memory with it. `stores` are all that are known. */
export function assertNoProjectRemote(address: string, here: Store, stores: Store[]): void {
  const expanded = runGit(here.machine.home, ["ls-remote", "--get-url", "--", address], here.machine.env)?.trim();
  // The host is left out, since it may be an alias.
  const pathOf = (one: string, folder: string): string => hashedRemote(remoteAt(one, folder)).path;
  const wanted = [address, expanded ?? address].map((one) => pathOf(one, here.folder));
  const owners = new Map(knownProjects(here.machine).map(({ folder, owner }) => [folder, owner]));
  for (const { root, mainRoot, checkout, privateDir, name } of stores.map(({ project }) => project)) {
    // A clone of the synced memory, made to read or purge it.
    if (statOf(join(root, MANIFEST))) continue;
    const own = checkout ? [mainRoot, ...remoteAddressesOf(checkout)].map((one) => pathOf(one, root)) : [];
    if (![...own, owners.get(privateDir)?.origin?.path ?? ""].some((path) => wanted.includes(path))) continue;
    const cause = `${shownAddress(address)} is the project ${name}'s own remote, which is no place for private memory`;
    throw new CarryoverError(`${cause}. ${OWN_REPOSITORY}`);
  }
}
