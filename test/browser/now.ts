import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { bridgeOf, briefing, Session } from "../support/session.ts";
import { button, gone, openPage, region, sees, told } from "./browser.ts";
import { initialised, saved } from "./memories.ts";

test("it shows the next briefing by part and word for word, and what was injected", async (t) => {
  const box = initialised();
  saved(box, "constraint", "Money is integer cents");
  briefing(box);
  const { page } = await openPage(t, box);
  const part = page.locator("details", { hasText: "Hard constraints" });
  assert.match(await part.innerText(), /\d+ tokens · \d+%[^]*Money is integer cents[^]*In: 1 line/);
  await page.getByText("Parts that are out").click();
  await sees(page, "no change is under way");

  const injected = region(page, "Injected lately");
  await injected.locator("summary", { hasText: /Session start.*\d+ tokens/ }).click();
  await injected.getByRole("link", { name: "Money is integer cents" }).waitFor();

  await page.getByRole("link", { name: "Exact text" }).click();
  assert.equal(await page.locator("pre").textContent(), box.run("context").trimEnd());
});

test("a waiting item is closed, and leaves the bridge's waiting list", async (t) => {
  const box = new Sandbox();
  const steps = { "Round on the total": "pending", "Describe retries": "pending" };
  new Session(box).prompt("Fix the refunds").edit("src/refunds.ts").todos(steps).say("Begun.").stop();
  const { page } = await openPage(t, box);
  await button(page, "Close: Describe retries").click();
  await told(page, "Closed: Describe retries");
  await gone(button(page, "Close: Describe retries"));
  const bridge = readFileSync(bridgeOf(box), "utf8");
  assert.match(bridge, /\[w\w{3}\] Round on the total/);
  assert.doesNotMatch(bridge, /\[w\w{3}\] Describe retries/);
});
