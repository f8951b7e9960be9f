import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { homes, textAtHome, textOnRemote, withOrigin } from "../../support/homes.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";

const briefing = (box: Sandbox) => new Session(box).start().context;
const work = (box: Sandbox, goal = "Make refunds idempotent") =>
  new Session(box).prompt(goal).edit("src/refunds.ts").todos({ "Backfill the ledger": "pending" }).say("Done.").stop();
const syncAll = (remote: string, ...boxes: Sandbox[]) => boxes.map((box) => box.json("sync", remote)).at(-1);

test("work that stopped on one home is briefed and found on another, and an item closed there closes at home", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  a.run("init");
  const session = work(a).end();
  syncAll(remote, a, b);
  assert.match(briefing(b), /Last session[^]*Make refunds idempotent[^]*Backfill the ledger/);
  assert.match(b.run("search", "refunds idempotent"), new RegExp(`${session.id}-t1`));
  assert.ok(!textOnRemote(a, remote).includes(a.base));
  b.run("handoff", "--close", "Backfill the ledger");
  session.prompt("Log each refund too").edit("src/log.ts").say("Logged.").stop().end();
  syncAll(remote, a, b, a);
  for (const box of [a, b]) {
    assert.match(briefing(box), /Log each refund too/);
    assert.doesNotMatch(briefing(box), /Backfill the ledger/);
  }
});

test("a project that is cloned after the sync is briefed at once, and a fork of it is not", () => {
  const {
    remote,
    boxes: [a],
  } = homes(1);
  work(a).end();
  const b = new Sandbox({ git: false });
  syncAll(remote, a, b);
  const fork = withOrigin(b.at("../fork/shop-0").makeRepository(), "git@example.com:other/shop.git");
  assert.doesNotMatch(briefing(fork), /refunds|attach/);
  assert.match(briefing(withOrigin(b.at("../mine").makeRepository())), /Make refunds idempotent/);
  fork.run("sync");
  assert.doesNotMatch(briefing(fork), /refunds/);
});

test("two clones on one machine get each other's notes, and an excluded project stays out", () => {
  const {
    remote,
    boxes: [a],
  } = homes(1);
  const [second, client] = [withOrigin(a.at("../second").makeRepository()), a.at("../client").makeRepository()];
  a.run("save", "reference", "Staging is in Dublin");
  second.run("save", "reference", "Billing is in Oslo");
  client.run("save", "reference", "The merger is in June");
  a.write("~/.carryover/config.json", JSON.stringify({ exclude: [client.dir] }));
  a.at("~/").run("sync", remote);
  for (const box of [a, second]) assert.match(box.run("list"), /Dublin[^]*Oslo|Oslo[^]*Dublin/);
  assert.doesNotMatch(textOnRemote(a, remote), /merger|client/);
});

test("without a remote a project is known by its first commit, and without git by its place in the home folder", () => {
  const { remote } = homes(0);
  const boxes = ["one", "two"].map((project) => new Sandbox({ project }));
  const plain = boxes.map((box) => box.at(box.path("~/thesis")));
  boxes[0].run("save", "reference", "Staging is in Dublin");
  plain[0].run("save", "reference", "Chapter two is due");
  syncAll(remote, ...plain);
  assert.match(boxes[1].run("list"), /Dublin/);
  assert.match(plain[1].run("list"), /Chapter two/);
  assert.doesNotMatch(plain[1].run("list"), /Dublin/);
});

test("the later change wins whichever syncs last, and the other is kept, reported and not served", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  const { id } = a.json("save", "user", "Where I work", "--body", "Lisbon");
  syncAll(remote, a, b);
  b.run("edit", id, "--body", "Porto");
  a.run("edit", id, "--body", "Madrid");
  const [{ kept }] = syncAll(remote, a, b).conflicts;
  assert.match(b.read(kept), /Porto/);
  assert.match(b.run("show", id), /Madrid/);
  assert.doesNotMatch(b.run("context") + b.read("~/.carryover/user/memory/MEMORY.md"), /Porto/);
  assert.deepEqual(b.json("status").sync.keptAside, [kept]);
});

test("a forgotten note leaves a machine that has edited and quoted it since, and can be saved again", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  const title = "The zebra cluster reboots on Mondays";
  const { id } = a.json("save", "user", title);
  syncAll(remote, a, b);
  a.run("forget", id);
  b.run("edit", id, "--tag", "ops");
  work(b, `Mind this: ${title}. Move the job`).end();
  syncAll(remote, b, a, b, a);
  assert.doesNotMatch(textAtHome(a) + textAtHome(b) + textOnRemote(a, remote), /zebra/i);
  b.run("save", "user", title);
  syncAll(remote, b, a);
  assert.match(a.run("list"), /zebra/);
});

test("a turn that is forgotten elsewhere leaves the session that went on, and its other turns stay", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  const session = work(a).prompt("Ask the zebra team for access").edit("b.ts").say("I asked the zebra team.").stop();
  syncAll(remote, a, b);
  b.run("forget", `${session.id}-t2`);
  session.prompt("Log each refund too").edit("c.ts").say("Logged.").stop().end();
  syncAll(remote, a, b);
  assert.doesNotMatch(textAtHome(b) + textOnRemote(a, remote), /zebra/);
  syncAll(remote, a, b);
  for (const box of [a, b]) {
    assert.doesNotMatch(textAtHome(box), /zebra/);
    assert.match(box.run("show", session.id, "--full"), /idempotent[^]*Log each refund/);
  }
});

test("forgetting a project spreads, and spares what came after", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  a.run("save", "reference", "The zebra cluster is slow");
  work(a, "Speed up the zebra cluster").end();
  syncAll(remote, a, b);
  a.run("forget", "--project");
  b.run("save", "reference", "Billing is in Oslo");
  syncAll(remote, a, b, a);
  assert.doesNotMatch(textAtHome(a) + textAtHome(b) + textOnRemote(a, remote), /zebra/);
  for (const box of [a, b]) assert.match(box.run("list"), /Oslo/);
});

test("a deleted file spreads, but a lost folder comes back", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  const [one, two] = ["Dublin", "Oslo"].map((city) => a.json("save", "user", `Has an office in ${city}`));
  syncAll(remote, a, b);
  rmSync(one.path);
  syncAll(remote, a, b);
  for (const lost of [dirname(two.path), a.path("~/.carryover")]) {
    rmSync(lost, { recursive: true });
    syncAll(remote, a, b);
    for (const box of [a, b]) assert.deepEqual(box.run("list").match(/Dublin|Oslo/g), ["Oslo"]);
  }
});

test("skills, candidates, rejections and lines written into the index travel", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  const [kept, rejected] = ["Use tabs", "Use spaces"].map((title) => a.json("save", "preference", title, "--propose"));
  a.run("review", rejected.id, "--reject");
  a.write(`${a.json("status").privateFolder}/skills/build/SKILL.md`, "Build it with make.\n");
  a.write("~/.carryover/user/memory/MEMORY.md", "# Memory\n\n- Answers are to be short\n");
  b.run("save", "user", "Works in Lisbon");
  syncAll(remote, a, b, a);
  assert.deepEqual(b.run("review").match(/Use \w+/g), ["Use tabs"]);
  for (const box of [a, b])
    for (const text of [/make/, /to be short/, /Lisbon/]) assert.match(box.run("context"), text);
  b.run("review", kept.id, "--accept");
  syncAll(remote, b, a);
  assert.equal(a.json("status").candidates, 0);
  assert.match(a.run("list"), /Use tabs/);
});

test("conversations stay out once that is said, and one machine's expiry erases nothing of another's", () => {
  const {
    remote,
    boxes: [a, b, c],
  } = homes(3);
  const session = new Session(a);
  session.time = Date.now() - 100 * 86_400_000;
  session.prompt("Plan the old migration").edit("a.ts").say("Planned.").stop();
  session.time = undefined;
  session.prompt("Run the new migration").edit("a.ts").say("Ran.").stop().end();
  a.run("sync", remote, "--no-conversations");
  a.run("sync");
  assert.doesNotMatch(textOnRemote(a, remote), /conversations\//);
  a.run("sync", "--conversations");
  b.write("~/.carryover/config.json", '{ "conversationDays": 30 }');
  c.write("~/.carryover/config.json", '{ "conversations": false }');
  syncAll(remote, b, c);
  assert.doesNotMatch(b.run("show", `${session.id}-t2`) + b.cli(["show", `${session.id}-t1`]).stdout, /Planned/);
  assert.equal(c.json("status").conversations.sessions, 0);
  const file = `${b.json("status").privateFolder}/conversations/${session.id[2]}/${session.id}.md`;
  b.edit(file, (text) => text.replace("Ran.", "Ran twice."));
  syncAll(remote, b, c, a);
  assert.match(a.run("show", session.id, "--full"), /Planned[^]*Ran twice/);
});
