import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

const started = () => new Session(new Sandbox()).prompt("Get it working");

function seenBefore({ box }: Session, command: string, output: string) {
  const payload = { tool_name: "Bash", tool_input: { command }, error: `Exit code 1\n${output}` };
  return new Session(box).told("tool-failure", "PostToolUseFailure", payload).context;
}

for (const [failing, error, passing] of [
  ["pytest test/a.py", "E   ModuleNotFoundError: No module named 'syrupy'", "pytest --noconftest test/a.py"],
  ["npm install", "npm error ERESOLVE unable to resolve dependency tree", "npm install --legacy-peer-deps"],
  ["go build ./...", 'cgo: C compiler "gcc" not found', "CGO_ENABLED=0 go build ./..."],
  ["alembic upgrade head", "ImportError: cannot import name 'x' from 'y'", "uv run alembic upgrade head"],
]) {
  test(`an error is recalled with the command that got past it: ${passing}`, () => {
    const session = started().fails(failing, error).passes(passing, "1 passed").say("Works.").stop();
    assert.ok(seenBefore(session, failing, error).includes(`It passed as \`${passing}\`.`));
  });
}

test("a flag that also failed, only prints more or does nothing is no fix", () => {
  const error = "Error: connect ECONNREFUSED 127.0.0.1:5432";
  const session = started().fails("./seed", error).fails("./seed --force", error).passes("./seed --help");
  assert.equal(seenBefore(session.say("No luck.").stop(), "./seed", error), "");
  const flaky = started().fails("npm test", error).passes("npm test --verbose", "1 passed").say("Works.").stop();
  assert.equal(seenBefore(flaky, "npm test", error), "");
});

test("the same closing line is not the same fault", () => {
  const closing = 'error: script "lint" exited with code 1';
  const session = started().fails("bun run lint", closing).edit("biome.json").passes("bun run lint").say("Ok.").stop();
  assert.equal(seenBefore(session, "bun run lint", closing), "");
});

test("a fix by edits comes for the same error in the same file, if another file mended it", () => {
  const errorIn = (file) => `${file}(3,1): error TS2304: Cannot find name 'Bun'.`;
  const mendedBy = (file) => started().fails("npx tsc", errorIn("a.ts")).edit(file).passes("npx tsc").say("Ok.").stop();
  const [elsewhere, inPlace] = [mendedBy("tsconfig.json"), mendedBy("a.ts")];
  assert.match(seenBefore(elsewhere, "npx tsc", errorIn("a.ts")), /passed after editing `tsconfig.json`/);
  assert.deepEqual(
    [seenBefore(elsewhere, "npx tsc", errorIn("b.ts")), seenBefore(inPlace, "npx tsc", errorIn("a.ts"))],
    ["", ""],
  );
});
