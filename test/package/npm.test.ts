// The two ways in which npm installs Carryover. Both start from a copy of the files that git would commit.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { execaSync } from "execa";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { HANG_MS, ROOT, Sandbox } from "../support/sandbox.ts";

/** npm needs the registry and the cache that this machine is set up with, and nothing else of its user. */
function npmSettings() {
  const env = { ...process.env, ...JSON.parse(process.env.CARRYOVER_TEST_NPM ?? "{}") };
  const config = JSON.parse(execaSync("npm", ["config", "list", "--json"], { env }).stdout);
  const kept = ["registry", "cache", "cafile", "proxy", "https-proxy"].filter((key) => config[key]);
  const network = Object.entries(env).filter(([name]) => /proxy$|^NODE_EXTRA_CA_CERTS$/i.test(name));
  return Object.fromEntries([...kept.map((key) => [`npm_config_${key.replace("-", "_")}`, config[key]]), ...network]);
}

const settings = npmSettings();

function fromClone() {
  const box = new Sandbox();
  const clone = box.at("../clone");
  const files = execaSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
  }).stdout.split("\0");
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), clone.path(file));
  const prefix = join(box.base, "prefix");
  const env = {
    ...settings,
    npm_config_prefix: prefix,
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_update_notifier: "false",
    PATH: `${prefix}/bin:${box.env.PATH}`,
  };
  const run = (where: Sandbox, program: string, ...args: string[]) =>
    execaSync(program, args, where.options({ env, reject: true, timeout: 3 * HANG_MS })).stdout;
  return { box, clone, prefix, run };
}

function assertWorks({ box, clone, run }) {
  rmSync(clone.dir, { recursive: true });
  assert.match(run(box, "carryover", "install", "--host", "claude-code"), /ok .*a trial session was recorded/);
  run(box, "carryover", "init");
  run(box, "carryover", "save", "pitfall", "Webhooks arrive twice");
  assert.match(run(box, "carryover", "search", "webhook"), /arrive twice/);
}

/** What npm would run or fetch when it installs a packed package. It does not run `prepare` then. */
const INSTALL_SCRIPTS = ["preinstall", "install", "postinstall"];
const DEPENDENCY_FIELDS = ["dependencies", "optionalDependencies", "peerDependencies", "bundleDependencies"];
const NATIVE_FILE = /\.(?:node|so|dylib|dll|exe|gyp)$/;

async function assertPublishable(tarball: string, { unpackedSize, files }) {
  assert.ok(unpackedSize < 5_000_000, `${unpackedSize} bytes`);
  const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
  const unwanted = [
    ...messages.map((message) => formatMessage(message, pkg)),
    ...INSTALL_SCRIPTS.filter((name) => name in pkg.scripts),
    ...DEPENDENCY_FIELDS.filter((name) => name in pkg),
    ...files.map(({ path }) => path).filter((path) => NATIVE_FILE.test(path)),
  ];
  assert.deepEqual(unwanted, []);
}

test("the packed package is under 5 MB, passes publint, has no install script or native module, and works", async () => {
  const made = fromClone();
  const { box, clone, prefix, run } = made;
  // The test of the git URL fetches the build tools. With no lock file, nothing is fetched into the borrowed ones.
  rmSync(clone.path("package-lock.json"));
  symlinkSync(join(ROOT, "node_modules"), clone.path("node_modules"), "junction");
  const [packed] = JSON.parse(/^\[$[^]*/m.exec(run(clone, "npm", "pack", "--json", "--pack-destination", box.base))[0]);
  await assertPublishable(join(box.base, packed.filename), packed);
  run(box, "npm", "install", "-g", "--ignore-scripts", "--offline", join(box.base, packed.filename));
  assertWorks(made);

  cpSync(join(prefix, "lib/node_modules/carryover"), box.path("node_modules/carryover"), { recursive: true });
  const program = `import { CarryoverError, openMemory } from "carryover";
    const memory = openMemory(".");
    const { id } = memory.save({ kind: "decision", title: "Queue the webhooks" });
    memory.handoff({ next: ["Drain the queue"] });
    const texts = [memory.context().text, memory.load("queue webhooks").text, memory.show(id).text];
    console.log(memory.search("queue", { kinds: ["decision"] }).results[0]?.id === id, texts.every((text) => text.includes("Queue the webhooks")));
    try { memory.show("none"); } catch (error) { console.log(error instanceof CarryoverError); }`;
  box.writeAll({
    "use.mjs": program,
    "use.mts": `${program}\n// @ts-expect-error\nmemory.save({ kind: "decision", title: "x", scope: "team" });`,
  });
  assert.equal(run(box, "node", "use.mjs"), "true true\ntrue");
  run(
    box,
    join(ROOT, "node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--skipDefaultLibCheck",
    "use.mts",
  );
});

test("a git URL builds and installs", () => {
  const made = fromClone();
  made.clone.makeRepository().commitAll();
  made.run(made.box, "npm", "install", "-g", `git+file://${made.clone.dir}`);
  assertWorks(made);
});
