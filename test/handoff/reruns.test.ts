import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, section, Session, worked } from "../support/session.ts";

const MISMATCH = "building 'app.drv'...\nerror: hash mismatch in fixed-output derivation 'app.drv'";
const failedBuild = (box: Sandbox) =>
  new Session(box).prompt("Package the app").passes("nix build 2>&1 | tail -20", MISMATCH).edit("flake.nix");

test("after a rerun that ends quietly, an error is told as an earlier one, and not carried further", () => {
  const box = new Sandbox();
  failedBuild(box).passes("nix build 2>&1 | tail -10", "building 'app.drv'...").say("Ok.").stop();
  assert.match(section(briefing(box), "Open Error"), /showed no error when last run.*Before that: "error: hash/);
  worked(box, "Write the changelog");
  assert.doesNotMatch(briefing(box), /hash mismatch|a check fails/);
});

for (const rerun of ["nix build 2>&1 | head -1", "nix build &", "nix build .#docs 2>&1 | tail"]) {
  test(`\`${rerun}\` leaves the error as it was`, () => {
    const box = new Sandbox();
    failedBuild(box).passes(rerun, "building 'app.drv'...").say("Ok.").stop();
    assert.match(section(briefing(box), "Open Error"), /^- `nix build` failed\./);
  });
}

for (const [script, isOpen] of [
  ["lint:fix", false],
  ["lint:css", true],
] as const) {
  test(`a passing ${script} ${isOpen ? "leaves" : "clears"} the error of lint`, () => {
    const box = new Sandbox();
    const session = new Session(box).prompt("Tidy the imports").edit("a.ts").fails("npm run lint", "Found 1 error.");
    session.passes(`npm run ${script}`).say("Ok.").stop();
    assert.equal(briefing(box).includes("Open Error"), isOpen);
  });
}
