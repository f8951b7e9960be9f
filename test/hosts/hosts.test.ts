import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { hostNamed } from "../../src/hosts/hosts.ts";
import { SETUPS } from "../../src/hosts/setups.ts";
import { readFailures } from "../../src/store/failures.ts";
import { Sandbox } from "../support/sandbox.ts";
import { worked } from "../support/session.ts";
import { hooksOf, recorded } from "./recorded.ts";

test("called by an agent that we do not know, with a transcript in another form, hooks brief and fail soft", () => {
  const box = new Sandbox();
  worked(box, "Rename the ledger module");
  const transcripts = ["\0\u0001 not JSON\n", '{"role":"user","message":7}\n[]\n', recorded(box, "codex/codex.jsonl")];
  for (const [index, transcript] of transcripts.entries()) {
    const { call } = hooksOf(box, index === 0 ? "stranger" : "claude-code", transcript, `foreign-${index}`);
    assert.match(call("session-start").hookSpecificOutput.additionalContext, /Rename the ledger module/);
    assert.deepEqual([call("stop"), call("session-end")], [{}, {}]);
  }
  assert.deepEqual(readFailures(box.store().machine), []);
});

const FIELDS =
  `type payload item content command cwd changes status toolCalls name args result id $set $rewindTo part info
  state input tool text lines tool_input tool_name tool_response prompt`.split(/\s+/);
const WORDS = `event_msg item_completed CommandExecution FileChange user gemini tool text bash completed success
  run_shell_command apply_patch update_plan constructor file:///%2F%`.split(/\s+/);

const { line } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(...WORDS, null, 1, true),
    tie("line"),
    fc.array(tie("value"), { maxLength: 2 }),
  ),
  line: fc.dictionary(fc.constantFrom(...FIELDS), tie("value"), { minKeys: 4, noNullPrototype: true }),
}));

for (const { name } of SETUPS) {
  test(`${name} reads fields of any type without throwing`, () => {
    const host = hostNamed(name);
    const reads = (data) =>
      Array.isArray(host.transcript.eventsOf(data, {})) && Array.isArray(host.inputOf(data, {}).events);
    fc.assert(fc.property(line, reads), { seed: 1, numRuns: 200 });
  });
}
