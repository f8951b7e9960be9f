import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test, type TestContext } from "node:test";
import { button, dialog, field, gone, heading, markdownOnDisk, openPage, row, sees, told } from "./browser.ts";
import { initialised, saved } from "./memories.ts";

const FILE = "wiki/research/queues.md";

async function editingQueues(t: TestContext) {
  const box = initialised();
  box.write(FILE, "# Queues compared\n\nPostgres is enough.\n");
  const { page } = await openPage(t, box, { view: "notes" });
  await row(page, "Queues compared").click();
  await button(page, "Edit").click();
  await field(page, "Details").fill("Postgres is plenty.");
  return { box, page };
}

test("a note is created, edited, superseded, moved, retired and forgotten", async (t) => {
  const box = initialised();
  const { page } = await openPage(t, box, { view: "notes" });
  const shared = () => Object.values(box.snapshot("wiki/patterns")).join("\n");

  await button(page, "New note").click();
  await field(page, "Title").fill("Retry five times");
  await field(page, "Details").fill("With a *pause*.");
  await dialog(page).getByLabel("Kind").first().selectOption("pattern");
  await page.getByText("Tags, files and triggers").click();
  await field(page, "Tags").fill("billing, hooks");
  await button(page, "Save note").click();
  await heading(page, "Retry five times").waitFor();
  assert.match(shared(), /billing[^]*hooks[^]*With a \*pause\*\./);

  await button(page, "Edit").click();
  await field(page, "Details").fill("With a longer pause.");
  await page.keyboard.press("Control+Enter");
  await told(page, "Edited");
  await sees(page.locator("article .markdown"), "With a longer pause.");
  assert.match(shared(), /billing[^]*With a longer pause\./);

  await button(page, "Supersede").click();
  await field(page, "Title").fill("Back off for an hour");
  await field(page, "Details").fill("Outages are long.");
  await button(dialog(page), "Supersede").click();
  await heading(page, "Back off for an hour").waitFor();
  assert.match(shared(), /status: superseded/);

  await button(page, "Move").click();
  await page.getByRole("radio", { name: /^Local/ }).check();
  await button(dialog(page), "Move").click();
  await sees(page, "Local: only you");
  assert.doesNotMatch(shared(), /Outages are long/);
  assert.match(markdownOnDisk(box), /Outages are long/);

  await button(page, "Retire").click();
  await button(dialog(page), "Retire").click();
  await sees(page, "so agents are not told it");
  assert.doesNotMatch(box.run("list"), /Back off for an hour/);

  await button(page, "Forget").click();
  await sees(dialog(page), /back-off-for-an-hour.*\.md/);
  assert.match(markdownOnDisk(box), /Outages are long/);
  await button(page, "Forget note").click();
  await told(page, "Forgotten");
  await gone(row(page, "Back off for an hour"));
  assert.doesNotMatch(markdownOnDisk(box), /Outages are long/);
});

test("an edit to a file that has changed is refused, keeps what was typed, and can be saved over it", async (t) => {
  const { box, page } = await editingQueues(t);
  const theirs = "# Queues weighed\n\nRedis is needed.\n";
  box.write(FILE, theirs);
  // The page has seen the change, and must still not take it for what the typing began from.
  await sees(page.locator("article"), "Redis is needed.");
  await button(page, "Save changes").click();
  await sees(dialog(page).getByRole("alert"), "Redis is needed.");
  assert.equal(box.read(FILE), theirs);
  assert.equal(await field(page, "Details").inputValue(), "Postgres is plenty.");

  await button(page, "Save my changes over it").click();
  await told(page, "Edited");
  assert.match(box.read(FILE), /# Queues weighed\n+Postgres is plenty\./);
});

test("an edit to a file that is gone can be saved as a new note", async (t) => {
  const { box, page } = await editingQueues(t);
  rmSync(box.path(FILE));
  await button(page, "Save changes").click();
  await sees(dialog(page), "was removed or renamed");
  await button(page, "Save mine as a new note").click();
  await sees(page.locator("article .markdown"), "Postgres is plenty.");
  assert.match(markdownOnDisk(box), /Postgres is plenty\./);
});

test("what was typed outlasts Escape and a reload, until it is cancelled", async (t) => {
  const { page } = await editingQueues(t);
  await page.keyboard.press("Escape");
  await page.reload();
  await button(page, "Edit").click();
  assert.equal(await field(page, "Details").inputValue(), "Postgres is plenty.");
  await button(page, "Cancel").click();
  await button(page, "Edit").click();
  assert.equal(await field(page, "Details").inputValue(), "Postgres is enough.");
});

test("a note that is refused says why, and stays in the form", async (t) => {
  const box = initialised();
  const id = saved(box, "decision", "Use Postgres");
  const { page } = await openPage(t, box, { view: `notes?id=${id}` });
  await button(page, "Edit").click();
  await field(page, "Title").fill("   ");
  await field(page, "Details").fill("A long thought.");
  await button(page, "Save changes").click();
  await sees(dialog(page).getByRole("alert"), /title/i);
  assert.equal(await field(page, "Details").inputValue(), "A long thought.");
});
