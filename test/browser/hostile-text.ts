import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "../support/session.ts";
import { button, dialog, openPage, row, sees, show } from "./browser.ts";
import { initialised, saved } from "./memories.ts";

const TITLE = 'Bait <img src="/bait-title" onerror="window.ran=1">';
/** Each address is on the page's own server, where a request for it is seen. */
const BODY = [
  "Bait <script>window.ran=1</script> <b onmouseover=window.ran=1>bold</b>",
  '<iframe src="/bait-frame"></iframe><link rel="stylesheet" href="/bait-style"><svg onload="window.ran=1"></svg>',
  "![pixel](/bait-image) ![by name][ref] &lt;img src=/bait-entity&gt;",
  "[one](javascript:window.ran=1) [two](JaVaScRiPt&#58;window.ran=1) <javascript:window.ran=1> [three](data:text/html,x)",
  "[[javascript:window.ran=1|four]] [[constructor]] [five](//localhost/bait)",
  "[ref]: /bait-reference",
].join("\n\n");
const PLANTED = "img, iframe, b, link, script, svg:not(.icon), [onerror], [onload], a[href]:not([href^='#/'])";

test("it stays text in every view: nothing is fetched or run, even with no content policy", async (t) => {
  const box = initialised();
  const id = saved(box, "decision", TITLE, "--body", BODY);
  saved(box, "pattern", `${TITLE} again`, "--body", BODY, "--propose");
  const session = new Session(box)
    .prompt(`${TITLE}\n\n${BODY}`)
    .edit("src/<b>.ts")
    .todos({ [TITLE]: "pending" });
  session.say(BODY).stop();
  const { page } = await openPage(t, box, { view: "health", bypassCSP: true });
  const asked: string[] = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  const assertInert = async (where: string) => {
    await sees(page, "<img src=");
    assert.equal(await page.locator("body").locator(PLANTED).count(), 0, where);
  };

  for (const view of ["now", "timeline", "search?q=bait", "review", "notes"]) {
    await show(page, view);
    await assertInert(view);
  }
  for (const view of [`timeline?id=${session.id}`, `notes?id=${id}`]) {
    await show(page, view);
    await sees(page.locator(".markdown"), "<script>window.ran=1</script>");
    await sees(page.locator(".markdown"), "Image “pixel”: /bait-image");
    await assertInert(view);
  }
  await button(page, "Edit").click();
  await button(page, "Preview").click();
  await sees(dialog(page), "/bait-image");
  await assertInert("the preview");

  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.deepEqual(
    asked.filter((path) => !path.startsWith("/api/")),
    [],
  );
});

test("a note of thousands of nested quotes is still shown", async (t) => {
  const box = initialised();
  box.write("wiki/research/deep.md", `# Deep\n\n${">".repeat(20_000)} the bottom\n`);
  const { page } = await openPage(t, box, { view: "notes?kind=research" });
  await row(page, "Deep").click();
  await sees(page.locator(".markdown"), "the bottom");
});
