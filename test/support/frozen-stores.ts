// The stores in test/fixtures that a release wrote, unpacked into a sandbox.
import { statSync } from "node:fs";
import { join } from "node:path";
import { FIXTURES, Sandbox } from "./sandbox.ts";

const PLACES = { project: ".", home: "~/.carryover", remote: "../remote" };

export function frozenStore(fixture: string): Sandbox {
  const box = new Sandbox({ project: "ledger" });
  // The private folder knows its project by the inode of the git folder, which no fixture can bring along.
  const { ino, birthtimeMs } = statSync(box.path(".git"));
  for (const [from, to] of Object.entries(PLACES)) {
    for (const [name, bytes] of Object.entries(box.snapshot(join(FIXTURES, fixture, from)))) {
      const text = Buffer.from(bytes, "latin1")
        .toString()
        .replaceAll("/home/dev/ledger", box.dir)
        .replaceAll("/home/dev", box.home)
        .replace(/(?<="inode":")[^"]+/, `${ino}:${birthtimeMs}`);
      box.write(`${to}/${name.replace("dot-git", ".git")}`, text);
    }
  }
  return box;
}
