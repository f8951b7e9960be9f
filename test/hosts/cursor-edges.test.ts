import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { chat } from "./cursor-chat.ts";

test("an unattended run has no stop, and its end tells whether it was cut off", () => {
  const briefingAfter = (reason: string) => {
    const box = new Sandbox();
    const run = chat(box);
    run.fire("sessionStart", { is_background_agent: true });
    run.edit("src/refunds.js");
    run.fire("sessionEnd", { reason, is_background_agent: true });
    return box.run("context");
  };
  assert.match(briefingAfter("completed"), /src\/refunds\.js/);
  assert.doesNotMatch(briefingAfter("completed"), /Cut off/);
  assert.match(briefingAfter("window_close"), /Cut off/);
});

test("a chat in a window without a folder is the home folder's, and not that of Cursor's settings", () => {
  const briefing = chat(new Sandbox({ home: "ann" })).fire("sessionStart", { workspace_roots: [] });
  assert.match(briefing, /^# Carryover: ann$/m);
});
