// A repository's remote, however its address is spelt.
import { join, resolve } from "node:path";
import type { Checkout } from "./git.ts";
import { realPath, withSlashes } from "./paths.ts";
import { readUtf8 } from "./read-file.ts";

export interface Remote {
  /** Empty for a folder on this machine. */
  host: string;
  /** Such as `acme/shop`. */
  path: string;
}

const REMOTE_SECTION = /^\s*\[remote "(?<name>.+)"\](?:[^[]*?^\s*url *= *"?(?<address>[^"\r\n]+))?/gm;
const AS_URL = /^[a-z+]+:\/\/(?:[^/]*@)?(?<host>[^/:]*)(?::\d+)?(?<path>\/.*)/i;
/** `git@host:path`. One letter before the colon is a drive. */
const AS_SCP = /^(?:[^/@]*@)?(?<host>[^/:]{2,}):(?<path>.*)/;
const GIT_ENDING = /\/?(?:\.git)?\/?$/;
/** What hosting sites put into only one of a repository's addresses. */
const TRANSPORT = { host: /^(?:www|ssh|altssh)\./, path: /^(?:v3|scm)\/|(?<=\/)_git\//g };

/** As git's settings have them, with `origin` first. */
function remotesOf({ commonDir }: Checkout): { name?: string; address?: string }[] {
  const sections = [...(readUtf8(join(commonDir, "config")) ?? "").matchAll(REMOTE_SECTION)];
  const remotes = sections.map(({ groups = {} }) => groups);
  return remotes.sort((left, right) => Number(right.name === "origin") - Number(left.name === "origin"));
}

export function remoteNamesOf(checkout: Checkout): string[] {
  return remotesOf(checkout).flatMap(({ name }) => name ?? []);
}

export function remoteAddressesOf(checkout: Checkout): string[] {
  return remotesOf(checkout).flatMap(({ address }) => address?.trim() ?? []);
}

/** `origin`, or else the first remote. */
export function originOf(checkout: Checkout): Remote | undefined {
  const [address] = remoteAddressesOf(checkout);
  return address ? remoteAt(address, checkout.root) : undefined;
}

/** A relative path starts at `folder`. */
export function remoteAt(address: string, folder: string): Remote {
  const { host = "", path = address } = (AS_URL.exec(address) ?? AS_SCP.exec(address))?.groups ?? {};
  const whole = host ? path.replace(/^\//, "") : withSlashes(realPath(resolve(folder, path)));
  return { host, path: whole.replace(GIT_ENDING, "") };
}

export function isFolderAddress(address: string): boolean {
  return !AS_URL.test(address) && !AS_SCP.test(address);
}

/** The same for every spelling of one remote. */
export function plainRemote({ host, path }: Remote): Remote {
  if (!host) return { host, path };
  return { host: host.toLowerCase().replace(TRANSPORT.host, ""), path: path.toLowerCase().replace(TRANSPORT.path, "") };
}

/** The addresses by which people usually clone it. */
export function spellingsOf({ host, path }: Remote): string[] {
  const starts = host
    ? [`https://${host}/`, `http://${host}/`, `git@${host}:`, `ssh://git@${host}/`, `git://${host}/`]
    : ["", "file://"];
  return starts.flatMap((start) => ["", "/", ".git", ".git/", "/.", "/.git"].map((end) => start + path + end));
}
