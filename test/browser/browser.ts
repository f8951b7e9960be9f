// One Chromium for all the tests, each of which gets a tab of its own on a `carryover ui` of the build.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { TestContext } from "node:test";
import { chromium, type Browser, type Locator, type Page } from "playwright-core";
import type { Sandbox } from "../support/sandbox.ts";

const PROGRAMS = ["chromium", "google-chrome", "chromium-browser"];
const WINDOW = { width: 1360, height: 860 };
/** It only ends a wait for what will never come. */
const GIVE_UP_MS = 60_000;

let browser: Promise<Browser> | undefined;

function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert.ok(executablePath, `None of ${PROGRAMS.join(", ")} is on PATH. On Debian: apt-get install chromium`);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The origins of the servers that the tests have started. */
const origins = new Set<string>();

export async function startServer(t: TestContext, box: Sandbox, flags: string[] = []) {
  const server = box.cliAsync(["ui", "--no-open", "--json", ...flags]);
  const stop = async () => void (server.kill(), await server);
  t.after(stop);
  const ended = server.then(({ stderr }) => [JSON.stringify({ failure: stderr })]);
  const { url, failure } = JSON.parse(String(await Promise.race([once(server.stdout, "data"), ended])));
  assert.ok(url, failure);
  origins.add(new URL(url).origin);
  return { url, stop };
}

/** The test fails if the page throws, or asks anything of another server. */
export async function openPage(t: TestContext, box: Sandbox, { view = "now", flags = [], ...options } = {}) {
  const { url, stop } = await startServer(t, box, flags);

  const context = await (await (browser ??= launch())).newContext({ viewport: WINDOW, ...options });
  context.setDefaultTimeout(GIVE_UP_MS);
  const faults: string[] = [];

  context.on("weberror", (thrown) => faults.push(String(thrown.error().stack)));
  context.on("request", (request) => origins.has(new URL(request.url()).origin) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

  const page = await context.newPage();
  await page.goto(url);
  await show(page, view);
  return { page, url, stop };
}

export async function closeBrowser() {
  await (await browser)?.close();
}

/** Until the view has its content, and no answer is outstanding. */
export async function settled(page: Page) {
  await page.waitForFunction(() => document.querySelector(".view") && !document.querySelector("[aria-busy=true]"));
}

/** Goes to an address, such as `notes?kind=pitfall`. */
export async function show(page: Page, view: string) {
  await page.evaluate(async (hash) => {
    location.hash = hash;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }, `#/${view}`);
  await settled(page);
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const field = (within: Page | Locator, name: string) => within.getByRole("textbox", { name, exact: true });
export const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const dialog = (page: Page) => page.getByRole("dialog");
export const row = (page: Page, hasText: string) => page.locator("[data-row]", { hasText });

export const sees = (within: Page | Locator, text: string | RegExp) => within.getByText(text).first().waitFor();
export const gone = (what: Locator) => what.waitFor({ state: "detached" });
/** The message that follows a write. */
export const told = (page: Page, text: string | RegExp) => sees(page.getByRole("status", { name: "Messages" }), text);
export const focused = (what: Locator) => what.and(what.page().locator(":focus")).waitFor();

/** All that the project and the home folder hold in Markdown. */
export function markdownOnDisk(box: Sandbox) {
  const files = Object.entries({ ...box.snapshot(), ...box.snapshot("~/.carryover") });
  return files.flatMap(([name, text]) => (name.endsWith(".md") ? text : [])).join("\n");
}
