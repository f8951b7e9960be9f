// Carryover 0.1.0 as it was released, built from this repository's history with today's build tools.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { ROOT, Sandbox } from "../support/sandbox.ts";

const COMMIT = "12b14c4dd1fd317ba5a8b2b08a49f28a0e7845a0";

/** A shallow clone or a source archive lacks the commit. Where the history is promised, that is a failure. */
export function reasonToSkip(): string | false {
  const { failed } = execaSync("git", ["cat-file", "-e", COMMIT], { cwd: ROOT, reject: false });
  if (!failed || process.env.CARRYOVER_TEST_HISTORY) return false;
  return "this copy lacks the commit of 0.1.0; it needs a clone with the whole history";
}

/** Gives its `cli.cjs`. */
export function buildFirstRelease(): string {
  const source = new Sandbox({ git: false });
  const archive = source.path("../source.tar");
  execaSync("git", ["archive", "--output", archive, COMMIT, "--", ":!test", ":!bench"], { cwd: ROOT });
  execaSync("tar", ["-xf", archive], source.options({ reject: true }));
  symlinkSync(join(ROOT, "node_modules"), source.path("node_modules"), "junction");
  execaSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], source.options({ reject: true }));
  return source.path("dist/cli.cjs");
}
