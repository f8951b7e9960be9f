import assert from "node:assert/strict";
import { test } from "node:test";
import { page, project } from "../support/notes-on-disk.ts";
import { Session } from "../support/session.ts";

const IMAGES = page("Thumbnails are rendered by libvips", "ImageMagick ran out of memory on panoramas.", {
  id: "r-images",
});
const prompt = (session: Session, text: string): string =>
  session.told("prompt", "UserPromptSubmit", { prompt: text }).context;

function decisions(amount: number): Record<string, string> {
  const entries = Array.from({ length: amount }, (_, n) => [
    `wiki/decisions/d${n}.md`,
    page(`Service ${n} keeps a queue of its own`, "So that it can be stopped alone.", { id: `d-queue${n}` }),
  ]);
  return Object.fromEntries(entries);
}

test("a briefing names a note that it does not give, and the note still arrives whole", () => {
  const session = new Session(project({ "wiki/research/images.md": IMAGES }));
  const briefing = session.start().context;
  assert.match(briefing, /^- Thumbnails are rendered by libvips \(r-images\)$/m);
  assert.doesNotMatch(briefing, /panoramas/);
  assert.match(prompt(session, "Render the thumbnails with ImageMagick, not libvips"), /panoramas/);
});

test("only notes that bind, and that may be briefed, are named", () => {
  const box = project({
    "wiki/research/images.md": IMAGES,
    "wiki/research/old.md": page("Hidden, since superseded", "Text.", { superseded_by: "r-images" }),
    "wiki/research/expired.md": page("Hidden, since expired", "Text.", { expires: "2020-01-01" }),
    "wiki/research/draft.md": page("Hidden, since a draft", "Text.", { status: "draft" }),
    "wiki/research/none.md": page("Hidden, as asked", "Text.", { briefing: "none" }),
    "wiki/sessions/past.md": page("Hidden, since history", "Text."),
  });
  const briefing = box.run("context");
  assert.match(briefing, /r-images/);
  assert.doesNotMatch(briefing, /Hidden/);
});

test("each note stands once, and one that is named is not called left out", () => {
  const briefing = project(decisions(10)).run("context");
  assert.equal(briefing.match(/keeps a queue/g)?.length, 10);
  assert.doesNotMatch(briefing, /Left out/);
});

test("titles take only the budget that is left, and the rest is counted", () => {
  const { text, tokens } = project(decisions(50), { budget: { briefingTokens: 600 } }).json("context");
  assert.ok(tokens <= 600);
  assert.equal(text.match(/stopped alone/g).length, 6);
  const named = text.match(/\(d-queue\d+\)/g).length;
  assert.match(text, new RegExp(`Left out: ${50 - 6 - named} decisions`));
});

test("a doubtful match arrives as a title once, and whole when it is sure", () => {
  const body = "Webhooks and emails are written to a table in the same transaction, and a worker sends them.";
  const session = new Session(project({ "wiki/patterns/outbox.md": page("Outbox", body, { id: "p-outbox" }) }));
  const asked = "Have a worker send the emails and webhooks";
  assert.deepEqual(prompt(session, asked).match(/^- .*/gm), ["- Outbox (p-outbox)"]);
  assert.equal(prompt(session, asked), "");
  assert.match(prompt(session, "Send the emails through the outbox"), /same transaction/);
});
