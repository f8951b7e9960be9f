import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { surveyProject } from "../../../src/upkeep/survey/survey.ts";
import { Sandbox } from "../../support/sandbox.ts";

const project = (files) => new Sandbox({ git: false, project: "checkout" }).writeAll(files);
const survey = (files) => surveyProject(project(files).store());

const MANIFESTS = {
  "package.json": [
    '{"name": "@acme/shop", "engines": {"yarn": "1"}, "dependencies": {"next": "1"}, "devDependencies": {"typescript": "5"}}',
    ["TypeScript", "Next.js"],
  ],
  "pyproject.toml": [
    '[project]\nname = "shop"\ndependencies = ["FastAPI>=1"]\n[tool.ruff]',
    ["Python", "FastAPI", "Ruff"],
  ],
  "Cargo.toml": ['[package]\nname = "shop"\n[dependencies]\ntokio = "1"', ["Rust", "Tokio"]],
  "go.mod": [
    "module example.com/acme/shop/v2\n\nrequire (\n\texample.com/pgx/v5 v5.0.0\n\texample.com/gin v1.0.0 // indirect\n)",
    ["Go", "PostgreSQL"],
  ],
};

for (const [file, [text, stack]] of Object.entries(MANIFESTS)) {
  test(`${file} gives the name and the stack`, () => {
    const found = survey({ [file]: text });
    assert.deepEqual([found.name, found.stack], ["shop", stack]);
  });
}

test("a project in parts gets their stack, and not their names", () => {
  const found = survey({ "backend/Cargo.toml": MANIFESTS["Cargo.toml"][0], "frontend/package.json": "{}" });
  assert.deepEqual([found.name, found.stack], ["checkout", ["Rust", "JavaScript", "Tokio"]]);
});

test("a declared stack counts, but not what is ruled out or mentioned elsewhere", () => {
  const text =
    "# Guide\n\nWe left Django.\n\n## Tech Stack\n\n### Server\n\n- Python 3, Flask\n- SQLite, not PostgreSQL";
  assert.deepEqual(survey({ "AGENTS.md": text }).stack, ["Python", "SQLite", "Flask"]);
});

test("evolving and legacy parts, and architecture pages, are named", () => {
  const found = survey({
    "GEMINI.md": "- `src/sync/` is experimental.\n- `api/v1/` is deprecated.\n- It is deprecated too.",
    "docs/architecture.md": "",
    "docs/faq.md": "",
  });
  assert.deepEqual(
    [found.evolving, found.legacy, found.documents],
    [["`src/sync/`"], ["`api/v1/`"], ["`docs/architecture.md`"]],
  );
});

test("imports are followed once, but not from code or out of the project", () => {
  const found = survey({
    "CLAUDE.md": "See @docs/rules.md and `@docs/sample.md` and @../outside.md",
    "docs/rules.md": "@../CLAUDE.md\n\n- Never push to main",
    "docs/sample.md": "- Never follow samples",
    "../outside.md": "- Never read strangers",
  });
  assert.deepEqual(found.constraints, ["Never push to main"]);
});

test("a broken manifest and a README that leads out are reported and passed over", () => {
  const box = project({ "package.json": "{ nope", "../outside.md": "# Stranger" });
  fs.symlinkSync("../outside.md", box.path("README.md"));
  const { name, problems } = surveyProject(box.store());
  assert.equal(name, "checkout");
  assert.match(problems.join("\n"), /README\.md leads out.*\npackage\.json does not parse/);
});
