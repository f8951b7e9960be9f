import assert from "node:assert/strict";
import { test } from "node:test";
import { logFailure, markFailuresTold, readFailures } from "../../src/store/failures.ts";
import { Sandbox } from "../support/sandbox.ts";

const listed = (machine) => readFailures(machine).map(({ what, told }) => [what, told]);

test("a failure is logged on one redacted line, and is news until the user is told", () => {
  const { machine, redact } = new Sandbox({ git: false }).store();
  logFailure(machine, "first\n<private>x</private>", redact);
  markFailuresTold(machine);
  logFailure(machine, "second", redact);
  assert.deepEqual(listed(machine), [
    ["first [redacted]", true],
    ["second", false],
  ]);
});

test("a failure is kept even when the home folder is what fails", () => {
  const { machine, redact } = new Sandbox({ git: false }).writeAll({ "~/.carryover": "a file" }).store();
  logFailure(machine, "no home", redact);
  assert.deepEqual(listed(machine), [["no home", false]]);
});
