import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { Sandbox } from "../support/sandbox.ts";
import { button, dialog, openPage, settled, show } from "./browser.ts";

const GRAVE = ["serious", "critical"];

/** Stops at each view of the demo, and at each kind of dialog. */
async function tour(page: Page, look: (where: string) => Promise<void>) {
  const after = async (where: string, step: Promise<unknown>, shows: string) => {
    await step;
    await page.locator(shows).first().waitFor();
    await settled(page);
    await look(where);
    if (await dialog(page).count()) await page.keyboard.press("Escape");
  };
  for (const view of ["now", "search?q=refund", "review", "health", "timeline"])
    await after(view, show(page, view), "h1");
  await after("a conversation", page.locator("[data-row]").first().click(), ".turn");
  await after("forgetting", button(page, "Forget session").click(), ".paths");
  await after("notes", show(page, "notes"), ".note-row");
  await after("a note", page.locator("[data-row]", { hasText: "conflict" }).first().click(), ".note-title");
  await after("editing", button(page, "Edit").click(), "dialog");
  await after("moving", button(page, "Move").click(), "dialog");
  await after("help", page.keyboard.press("?"), "dialog");
}

test("axe finds no serious or critical fault in either theme", async (t) => {
  const { page } = await openPage(t, new Sandbox(), { flags: ["--demo"] });
  await page.evaluate(axe.source);
  const faults: string[] = [];
  await tour(page, async (where) => {
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      for (const { id, nodes } of violations.filter(({ impact }) => GRAVE.includes(impact)))
        faults.push(`${where}, ${colorScheme}: ${id} at ${nodes.map(({ target }) => target).join("; ")}`);
    }
  });
  assert.deepEqual(faults, []);
});

test("in a window 380 pixels wide, no control is out of reach and nothing scrolls sideways", async (t) => {
  const { page } = await openPage(t, new Sandbox(), { flags: ["--demo"], viewport: { width: 380, height: 700 } });
  await tour(page, async (where) => {
    const tooWide = await page.evaluate(() => {
      const controls = [...document.querySelectorAll("a, button, input, select, textarea")];
      const beyond = controls.filter((one) => one.getBoundingClientRect().right > innerWidth);
      return {
        by: Math.max(0, document.documentElement.scrollWidth - innerWidth),
        beyond: beyond.map((one) => one.outerHTML),
      };
    });
    assert.deepEqual(tooWide, { by: 0, beyond: [] }, where);
  });
});
