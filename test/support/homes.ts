// One person's machines, each with a clone of one project at a path of its own, and a bare repository to sync through.
import { join } from "node:path";
import { Sandbox } from "./sandbox.ts";

export function bareRepository(...flags: string[]): string {
  const box = new Sandbox({ git: false });
  box.git("init", "-q", "--bare", "--template=", ...flags, "memory.git");
  return box.path("memory.git");
}

const SPELLINGS = [
  "git@example.com:acme/shop.git",
  "https://example.com/Acme/shop",
  "ssh://git@example.com/acme/shop/",
];

/** The project's remote is only named, and never reached. */
export function withOrigin<Box extends Sandbox>(box: Box, url = SPELLINGS[0]): Box {
  box.edit(".git/config", (text) => `${text}[remote "origin"]\n\turl = ${url}\n`);
  return box;
}

export function homes(amount = 2): { remote: string; boxes: Sandbox[] } {
  const boxes = SPELLINGS.slice(0, amount).map((url, place) =>
    withOrigin(new Sandbox({ project: join(`code-${place}`, `shop-${place}`) }), url),
  );
  return { remote: bareRepository(), boxes };
}

/** All that the remote's latest commit holds, names included. */
export function textOnRemote(box: Sandbox, remote: string): string {
  const git = (...args: string[]) => box.git("--git-dir", remote, ...args);
  return git("ls-tree", "-r", "--name-only", "HEAD") + git("grep", "-h", "", "HEAD");
}

/** All that a home holds, but for git's packed copy. */
export function textAtHome(box: Sandbox): string {
  return JSON.stringify(box.snapshot("~/.carryover"));
}
