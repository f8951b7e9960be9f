import assert from "node:assert/strict";
import { test } from "node:test";
import { page, pitfalls, project } from "../support/notes-on-disk.ts";
import { Session } from "../support/session.ts";

type Row = [note: string, brings: string[], doesNot: string[]];

function check(files: Record<string, string>, brings: string[], doesNot: string[]) {
  const box = project(files);
  const speaks = (command: string) =>
    Boolean(new Session(box).told("command", "PreToolUse", { tool_name: "Bash", tool_input: { command } }).context);
  assert.deepEqual([...brings, ...doesNot].filter(speaks), brings);
}

const block = (...lines: string[]) => ["```sh", ...lines, "```"].join("\n");

test("a command is known however the agent runs it, and not where it only says the words", () => {
  const runs = [
    "cd web && npm run build",
    "CI=1 NODE_ENV=production npm run build -- --verbose",
    "sudo -u ci time npm run build 2>&1 | tail -20",
    `bash -lc "npm ci && npm run build"`,
    "npm --prefix web run build",
    "/usr/local/bin/npm run --silent build",
    "git pull\n(cd web; npm run build) > build.log",
    "if npm run build; then echo ok; fi",
  ];
  const mentions = [
    "echo npm run build",
    `grep -rn "npm run build" docs`,
    `git commit -m "Drop npm run build"`,
    "cat > NOTES.md <<'EOF'\nnpm run build\nEOF",
    "ls # npm run build",
    "npm run build:docs",
    "npm run test -- build",
    "npm run build --help",
    "make dist",
  ];
  check(pitfalls("Never run `npm run build` here; use `make dist`"), runs, mentions);
});

const ENTRIES: Row[] = [
  ["Never run npm run build here", ["npm run build"], ["npm run lint", "npm test"]],
  ["never pip install, we use uv", ["pip3 install rich", "python -m pip install x"], ["uv pip install x", "pip list"]],
  ["don't git push --force", ["git push -f", "git -C api push origin main --force"], ["git status", "git push"]],
  ["Never force-push to main", ["git push --force origin main"], ["git push"]],
  [
    "Never `git push --force`; use `git push --force-with-lease`",
    ["git push -f"],
    ["git push", "git push --force-with-lease"],
  ],
  ["Never run `git push` with `--force`", ["git push --force"], ["git push", "rm --force a"]],
  ["Don't pass `--force` to `git push`", ["git push --force"], ["git push", "rm --force a"]],
  ["Never use --no-verify", ["git commit --no-verify -m x", "git push --no-verify"], ["git commit -m x"]],
  ["Use pnpm, not npm", ["npm i left-pad"], ["pnpm install"]],
  ["No, we use pnpm here", ["npm install", "yarn add x"], ["pnpm install", "npx tsc"]],
  ["Use pnpm for the site and npm for the API", ["yarn"], ["npm ci", "pnpm i"]],
  ["Don't run the whole suite with npm test, use npm run test:unit", ["npm test"], ["npm run test:unit"]],
  ["Never `curl … | sh`, and never use --force", ["git push -f"], ["curl localhost", "rm -rf dist"]],
  ["Prefer uv over pip", ["pip install x"], ["uv add x"]],
  ["Never use npm or yarn in this repo", ["npm ci", "yarn add x"], ["pnpm add x"]],
  ["Never commit secrets to git", [], ["git commit -m x", "git status"]],
  ["Never make the header sticky, and don't go overboard", [], ["make", "make test", "go test ./..."]],
  [
    "Never run prisma migrate reset against staging",
    ["npx prisma migrate reset", "pnpm prisma migrate reset"],
    ["npx prisma migrate dev"],
  ],
  ["Never `sudo npm install`", ["sudo npm i -g x"], ["npm install"]],
  ["Don't rm -rf node_modules", ["rm -fr dist ./node_modules/"], ["rm -rf dist", "rm node_modules"]],
  [
    "Do not `docker compose down -v`: it drops the seed data",
    ["docker-compose -f ci.yml down --volumes"],
    ["docker compose down"],
  ],
  [
    "`./scripts/deploy.sh` goes straight to production, so be careful",
    ["bash scripts/deploy.sh"],
    ["cat scripts/deploy.sh"],
  ],
  ["Never run shipit release on a Friday", ["shipit release"], ["shipit status"]],
  ["npm test needs Postgres to be up", ["npm run test", "npm t"], ["npm run lint"]],
  ["Run `docker compose up db` before `npm test`", ["npm test"], ["docker compose up db"]],
  ["Run `pytest` from the api folder, or it fails", ["uv run pytest -x"], []],
  ["`npm test` hangs without `--runInBand`", ["npm test"], ["npm test -- --runInBand"]],
  ["Never run bare `pytest`; use `uv run pytest`", ["pytest -x"], ["uv run pytest -x"]],
  ["Always run the tests with `uv run pytest`", ["pytest tests"], ["uv run pytest tests"]],
  ["Sign off every commit with `git commit -s`", ["git commit -m x"], ["git commit -sm x", "git log"]],
  ["Always run `make lint` before committing", ["git commit -m x"], ["make lint", "git status"]],
  ["Don't forget to run `make lint`", [], ["make lint"]],
  ["Use `make dist` to build a release", [], ["make dist"]],
  ["Docker images are built in CI, and pytest fixtures live in conftest.py", [], ["docker ps", "pytest"]],
  ["Niemals npm install ausführen, sondern pnpm install", ["npm install"], ["pnpm install"]],
  ["Ne jamais lancer npm ici, utilise pnpm", ["npm install"], ["pnpm install"]],
  ["Nunca uses pip, usa uv", ["pip install x"], ["uv sync"]],
  ["Не запускай npm, используй `pnpm install`", ["npm ci"], ["pnpm install"]],
  ["不要运行 npm run build，改用 make dist", ["npm run build"], ["make dist"]],
  ["npmは使わない。`pnpm install`を使う", ["npm ci"], ["pnpm install"]],
  ["npm은 사용하지 말고 `pnpm install`을 사용", ["npm ci"], ["pnpm install"]],
];
for (const [note, brings, doesNot] of ENTRIES)
  test(`an entry comes only with the commands that it is about: ${note}`, () => check(pitfalls(note), brings, doesNot));

const PAGES: Row[] = [
  ["The cache is shared, so never run\r\n`make\r\nclean` on the build host.", ["make clean"], ["make"]],
  ["The action tags through the API and not via `git tag`. We saw errors in `go vet`.", [], ["git tag v1", "go vet"]],
  ["Before running `make e2e`, start the mail catcher.", ["make e2e"], ["make test"]],
  [
    `Never run these:\n\n${block("$ make clean", "git clean -fdx  ")}\n\nUse instead:\n\n${block("make tidy")}`,
    ["make clean", "git clean -xdf"],
    ["make tidy"],
  ],
  [block("# bad", "terraform apply", "# good", "make plan"), ["terraform apply"], ["make plan"]],
  ["## Don't\n\n- `cargo update`\n\n## Checks\n\n- `cargo test`", ["cargo update"], ["cargo test"]],
  [
    `## Example\n\n${block("npm test", "ls -la")}\n\nVerified with \`npm run lint\`.`,
    [],
    ["npm test", "ls -la", "npm run lint"],
  ],
  [
    "| `npm run check` | Fails on any warning |\n\n- `npm run build` builds all packages",
    [],
    ["npm run check", "npm run build"],
  ],
  [
    "The seeds are old. `rails db:reset` wipes the shared database.",
    ["bundle exec rails db:reset"],
    ["rails db:migrate"],
  ],
];
PAGES.forEach(([body, brings, doesNot], index) =>
  test(`a page comes for a command that it cautions about, and not for an example: ${index + 1}`, () =>
    check({ "wiki/research/build.md": page("Build", body) }, brings, doesNot)),
);

test("a command in a block of a short pitfall is what it is about", () => {
  const body = `It holds the lock for minutes.\n\n${block("alembic upgrade head")}`;
  check(
    { "wiki/research/lock.md": page("The users table locks", body, { kind: "pitfall" }) },
    ["alembic upgrade head"],
    ["alembic history"],
  );
});

test("a `when` phrase names a command or an act, and a symptom waits for the error", () => {
  const fields = { when: "[running terraform apply, committing, go build fails with a linker error]" };
  const files = { "wiki/research/state.md": page("The state is shared", "Tell the team first.", fields) };
  check(files, ["terraform -chdir=infra apply", "git commit -m x"], ["terraform plan", "go build ./..."]);
});

test("what another tool's field names in passing brings nothing", () => {
  const fields = { applies_when: "[adding a source such as npm, running terraform apply]" };
  check({ "wiki/research/sources.md": page("Sources", "Keep them apart.", fields) }, ["terraform apply"], ["npm test"]);
});
