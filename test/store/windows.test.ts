import assert from "node:assert/strict";
import { test } from "node:test";
import { describeError, isReadOnly } from "../../src/store/errors.ts";
import { whenReleased } from "../../src/store/held-files.ts";
import { machineOf } from "../../src/store/machine.ts";
import { findProgram } from "../../src/store/programs.ts";
import { gitBashPath, nativePath } from "../../src/store/windows-paths.ts";
import { Sandbox } from "../support/sandbox.ts";

const SPELLINGS = {
  "C:\\Users\\Zoë Lee\\app": [
    "C:\\Users\\Zoë Lee\\app\\",
    "c:/Users/Zoë Lee/app",
    "/c:/Users/Zoë Lee/app",
    "/c/Users/Zoë Lee/app",
    "/cygdrive/c/Users/Zoë Lee/app",
    "\\\\?\\c:\\Users\\Zoë Lee\\app",
    "C:\\Users/Zoë Lee\\src\\..\\app",
  ],
  "D:\\": ["d:", "/d", "/d:/"],
  "\\\\nas\\home$\\app": ["//nas/home$/app", "\\\\?\\UNC\\nas\\home$\\app"],
};

for (const [native, spellings] of Object.entries(SPELLINGS)) {
  test(`on Windows, ${native} has one spelling`, () => {
    for (const written of spellings) assert.equal(nativePath(written, "win32"), native, written);
  });
}

test("a path that names no drive stays as it is, and so does every path on another system", () => {
  for (const path of ["src/a.ts", "c/a.ts", "/api/users", "a:b", ""]) assert.equal(nativePath(path, "win32"), path);
  assert.equal(nativePath("/c/app", "linux"), "/c/app");
});

test("Git Bash's PATH gets a folder without a colon", () => {
  assert.equal(gitBashPath("C:\\Users\\Zoë Lee\\bin"), "/c/Users/Zoë Lee/bin");
});

test("on Windows the home is the profile, unless a memory is already in HOME, and names have no case", () => {
  const box = new Sandbox({ git: false });
  const env = { HOME: box.home, UserProfile: box.dir, Path: "x" };
  const machine = machineOf(env, undefined, "win32");
  assert.deepEqual([machine.home, machine.carryoverHome, machine.env.PATH], [box.dir, box.path(".carryover"), "x"]);
  box.write("~/.carryover/config.json", "{}");
  assert.equal(machineOf(env, undefined, "win32").carryoverHome, box.path("~/.carryover"));
});

test("on Windows a program is found by PATHEXT, and npm's script for sh is passed over", () => {
  const box = new Sandbox({ git: false }).writeAll({ "a b/claude": "", "a b/claude.cmd": "", "c/claude.exe": "" });
  const PATH = `;"${box.path("a b")}";${box.path("c")}`;
  assert.equal(findProgram({ env: { PATH }, platform: "win32" }, "claude"), box.path("a b/claude.cmd"));
  assert.equal(findProgram({ env: { PATH, PATHEXT: ".EXE" }, platform: "win32" }, "claude"), box.path("c/claude.exe"));
});

/** A rename that is refused so many times. */
function refused(times: number, platform: NodeJS.Platform, code = "EPERM") {
  const pauses: number[] = [];
  const rename = () => {
    if (pauses.length < times) throw Object.assign(new Error(code), { code, syscall: "rename", path: "a.md" });
    return "renamed";
  };
  try {
    return { result: whenReleased(rename, platform, (pause) => pauses.push(pause)), pauses };
  } catch (error) {
    return { error, pauses };
  }
}

test("a file that is held open is waited for, on Windows alone, and not for ever", () => {
  assert.equal(refused(3, "win32").result, "renamed");
  assert.deepEqual([refused(3, "linux").pauses, refused(3, "win32", "ENOSPC").pauses], [[], []]);

  const { error, pauses } = refused(Infinity, "win32");
  assert.equal(
    pauses.reduce((sum, pause) => sum + pause),
    2000,
  );
  assert.match(describeError(error), /^Cannot use a\.md: another program has it open/);
  assert.ok(!isReadOnly(error));
  assert.deepEqual(refused(Infinity, "win32").pauses, [], "the next such file is not waited for again");
});
