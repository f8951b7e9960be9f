import assert from "node:assert/strict";
import { test } from "node:test";
import { claudeSlug } from "../../src/notes/layouts/claude-code-folders.ts";
import { unusualCheckouts } from "../support/git-shapes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { session } from "./support/agent.ts";
import { claudeCode } from "./support/claude-code.ts";

test("Claude Code names its memory folder as the other tests assume", async () => {
  for (const [checkout, namedAfter] of unusualCheckouts(new Sandbox())) {
    const { opening } = await session(claudeCode, checkout, "Hello", { turn: [{ text: "Hello." }] });
    assert.equal(/projects\/([\w-]+)\/memory/.exec(opening)?.[1], claudeSlug(namedAfter));
  }
});
