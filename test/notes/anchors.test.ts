import assert from "node:assert/strict";
import { rmSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { anchorCovers, captureAnchor, checkAnchor } from "../../src/notes/anchors.ts";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing } from "../support/session.ts";

const CODE = "import x;\n\nclass Refunds {\n  apply(a, b) {\n    return a - b;\n  }\n}\n";
const CASES: [anchor: string, change: string, after: string | undefined, mark: string | undefined][] = [
  ["src/a.ts", "any edit", "other", undefined],
  ["src/a.ts", "its removal", undefined, "src/a.ts no longer exists"],
  ["src/**/*.ts", "any edit", "other", undefined],
  ["src/**/*.ts", "the last match's removal", undefined, "nothing matches src/**/*.ts"],
  ["src/a.ts#Refunds.apply", "an edit of its body", CODE.replace("-", "+"), undefined],
  ["src/a.ts#apply", "a longer name", CODE.replace("apply", "applyAll"), "apply is no longer in src/a.ts"],
  ["src/a.ts:4-6", "an edit elsewhere", `// new\n${CODE.replace("import x", "import y")}`, undefined],
  ["src/a.ts:4-6", "reformatting", CODE.replace(/\n +/g, " ").replaceAll("\n", "\r\n"), undefined],
  ["src/a.ts:4-6", "an edit of those lines", CODE.replace("-", "+"), "src/a.ts:4-6 has changed"],
];
for (const [typed, change, after, mark] of CASES) {
  test(`${typed} is ${mark ? "marked" : "not marked"} after ${change}`, () => {
    const box = new Sandbox({ git: false });
    box.write("src/a.ts", CODE);
    const anchor = captureAnchor(box.store(), typed, box.dir);
    assert.equal(checkAnchor(box.store(), anchor), undefined);
    assert.ok(anchorCovers(anchor, "src/a.ts") && !anchorCovers(anchor, "lib/a.ts"));
    if (after === undefined) rmSync(box.path("src/a.ts"));
    else box.write("src/a.ts", after);
    assert.equal(checkAnchor(box.store(), anchor), mark);
  });
}

test("a broken anchor marks its note wherever it is shown", () => {
  const box = initialised();
  box.write("src/[id]/a.ts", CODE);
  const { id } = box.at("src").json("save", "pitfall", "Order matters", "--file", "[id]/a.ts:5");
  assert.doesNotMatch(briefing(box), /verify/);
  box.write("src/[id]/a.ts", "");
  for (const text of [briefing(box), box.run("list"), box.run("show", id)])
    assert.ok(text.includes("[verify: src/[id]/a.ts:5 has changed]"), text);
});

test("in a glob, brackets and plus signs are letters of a name, and no regex", () => {
  assert.ok(anchorCovers("app/(shop)/**/+page.*", "app/(shop)/cart/+page.ts"));
  assert.ok(!anchorCovers("(a+)+*", "aaaa"));
});

test("an anchor tells nothing of a file outside the project", () => {
  const box = new Sandbox();
  symlinkSync(box.write("~/secret.txt", "word"), box.path("link"));
  for (const anchor of ["link#word", "link#other", "../home/secret.txt#word", "../home/none"]) {
    assert.match(checkAnchor(box.store(), anchor), /is outside the project$/);
  }
});

for (const kind of ["pitfall", "contract", "decision"]) {
  test(`saving a ${kind} again with a new anchor replaces the broken one and keeps the sound one`, () => {
    const box = initialised();
    box.writeAll({ "src/a.ts": "function login() {}", "src/b.ts": "" });
    const { id, path } = box.json("save", kind, "Tokens rotate", "--file", "src/a.ts#login", "--file", "src/b.ts");
    box.write("src/a.ts", "function signIn() {}");
    assert.match(box.run("save", kind, "Tokens rotate") + box.run("show", id), /verify: login/);
    assert.match(box.run("save", kind, "Tokens rotate", "--file", "src/a.ts#signIn"), /It now has files: /);
    const { anchors, marks } = box.json("show", id);
    assert.deepEqual([anchors, marks], [["src/b.ts", "src/a.ts#signIn"], []]);
    assert.doesNotMatch(box.read(path), /login/);
  });
}
