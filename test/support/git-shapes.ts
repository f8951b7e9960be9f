import type { Sandbox } from "./sandbox.ts";

/** Checkouts of unusual shapes, each with the folder after which Claude Code 2.1.358 names its auto memory. */
export function unusualCheckouts(box: Sandbox): [checkout: Sandbox, namedAfter: string][] {
  box.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", box.at("../lib").makeRepository().dir, "lib");
  box.git("clone", "-q", "--bare", ".", "../hub/.bare");
  box.write("../hub/.git", "gitdir: ./.bare\n");
  box.at("../hub").git("worktree", "add", "-q", "one");
  box.git("clone", "-q", "--separate-git-dir", box.path("../apart.git"), ".", "../apart");
  box.at("../apart").git("worktree", "add", "-q", "../beside");
  const namedAfter = {
    "lib/src": "lib",
    "../hub/one": "../hub/.bare",
    "../apart": "../apart",
    "../beside": "../apart.git",
  };
  return Object.entries(namedAfter).map(([folder, name]) => [box.at(folder), box.path(name)]);
}
