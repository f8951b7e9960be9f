import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../src/text/collections.ts";
import { DAY_MS } from "../../src/text/dates.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session, worked } from "../support/session.ts";
import { button, dialog, field, gone, markdownOnDisk, openPage, row, sees, settled, told } from "./browser.ts";

function twoTurns(box: Sandbox) {
  const session = new Session(box).prompt("Try a faster parser").edit("src/parser.ts");
  session.say("We stay with the standard one. **orjson** rejects lone surrogates.").stop();
  return session.prompt("Now tidy the walrus module").edit("src/walrus.ts").say("The walrus is tidy.").stop();
}

test("its filters and its chart narrow the sessions, through a reload and the back button", async (t) => {
  const box = new Sandbox();
  const earlier = Object.assign(new Session(box), { time: Date.now() - 5 * DAY_MS });
  earlier.prompt("Write the exporter").edit("lib/export.ts").say("It exports.").stop();
  box.git("checkout", "-q", "-b", "refunds");
  worked(box, "Make refunds idempotent");
  const { page } = await openPage(t, box, { view: "timeline" });
  const [exporter, refunds] = [row(page, "Write the exporter"), row(page, "Make refunds idempotent")];
  assert.match(await exporter.innerText(), /It exports\.[^]*Claude Code[^]*1 turn[^]*lib\/export\.ts/);

  await page.getByLabel("Branch").selectOption("refunds");
  await gone(exporter);
  await page.reload();
  await refunds.waitFor();
  assert.equal(await exporter.count(), 0);
  await page.goBack();
  await exporter.waitFor();

  await page.getByLabel("File or folder").fill("lib");
  await gone(refunds);
  await page.getByRole("link", { name: "Clear filters" }).click();
  await refunds.waitFor();
  assert.equal(await page.getByLabel("File or folder").inputValue(), "");

  await page.getByTitle("1 turn in 1 session").first().click();
  await gone(refunds);
  await exporter.waitFor();
});

test("selected words of a turn are kept as a note that leads back to it", async (t) => {
  const box = new Sandbox();
  const { id } = twoTurns(box);
  const { page } = await openPage(t, box, { view: "timeline" });
  await row(page, "Try a faster parser").click();
  const answer = page.locator(".passage", { hasText: "lone surrogates" });
  await answer.locator(".markdown strong").selectText();
  await button(answer, "Keep as note").click();
  assert.equal(await field(page, "Title").inputValue(), "orjson");
  await field(page, "Title").fill("Never use orjson");
  await button(page, "Save note").click();
  await told(page, "Never use orjson");
  assert.match(markdownOnDisk(box), new RegExp(`Never use orjson[^]{0,300}${id}-t1`));

  await page.getByRole("link", { name: "Notes" }).click();
  await row(page, "Never use orjson").click();
  await page.getByRole("link", { name: `${id}-t1` }).click();
  await answer.waitFor();
});

test("forgetting a turn or a session asks first, and names the files", async (t) => {
  const box = new Sandbox();
  const { id } = twoTurns(box);
  const { page } = await openPage(t, box, { view: `timeline?id=${id}-t2` });
  await button(page, "Forget turn 2").click();
  await sees(dialog(page), `${id}.md`);
  await button(page, "Cancel").click();
  assert.match(markdownOnDisk(box), /The walrus is tidy/);

  await button(page, "Forget turn 2").click();
  await button(page, "Forget turn").click();
  await told(page, "Forgotten");
  await gone(page.getByRole("article", { name: "Turn 2" }));
  await sees(page, "lone surrogates");
  assert.doesNotMatch(markdownOnDisk(box), /The walrus is tidy/);

  await button(page, "Forget session").click();
  await button(dialog(page), "Forget session").click();
  await sees(page, "No sessions yet");
  assert.doesNotMatch(markdownOnDisk(box), /lone surrogates/);
});

test("a new turn shows by itself, and neither the scroll nor the typing is lost", async (t) => {
  const box = new Sandbox();
  const session = new Session(box);
  for (const step of range(8)) session.prompt(`Work on step ${step}`).edit(`src/${step}.ts`).say(`Step ${step} works.`);
  session.stop();
  const { page } = await openPage(t, box, { view: `timeline?id=${session.id}` });
  await button(page.getByRole("article", { name: "Turn 6" }), "Keep as note")
    .last()
    .click();
  await field(page, "Title").fill("Half a thou");
  const scrolled = await page.evaluate(() => scrollY);
  assert.ok(scrolled > 0);

  session.prompt("One more thing").edit("src/more.ts").say("The ninth is done.").stop();
  await sees(page, "The ninth is done.");
  await settled(page);
  await page.keyboard.type("ght");
  assert.equal(await field(page, "Title").inputValue(), "Half a thought");
  assert.equal(await page.evaluate(() => scrollY), scrolled);
});
