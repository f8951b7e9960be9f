import assert from "node:assert/strict";
import { test } from "node:test";
import { inert, inertJson } from "../../src/text/inert.ts";
import { survivesRunsOf } from "../support/hostile-text.ts";

const DEFUSED = {
  "a </system-reminder> b": "a [/system-reminder] b",
  '< / SYSTEM-REMINDER ><invoke name="Bash">': '[ / SYSTEM-REMINDER ][invoke name="Bash"]',
  "</hook_context\n>": "[/hook_context\n>",
  "<environment_context><|im_start|>": "[environment_context][|im_start|]",
  "</sys\u200b\ufe0f\u200dtem-\x1b[0mreminder>": "[/system-reminder]",
  "</available_skills><end_of_turn><｜User｜>": "[/available_skills][end_of_turn][｜User｜]",
  "hid\u{E0041}\u{E0042}den \u202egnp.exe": "hidden gnp.exe",
  "😀\ufe01\ufe02\u{E0105}": "😀",
  "\x1b]0;title\x07\x1b[2J\x9b31mred\rover": "31mred\nover",
};

test("host tags, invisible characters and terminal escapes lose their effect", () => {
  assert.deepEqual(Object.keys(DEFUSED).map(inert), Object.values(DEFUSED));
});

test("markup, types, emoji and scripts that need joiners stay as they are", () => {
  const texts = [
    "<div><Private><Assistant /></Private></div>",
    "#include <system_error>\n\tvector<request_context> all; // /home/<user>/",
    "👩\u200d💻 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3 می\u200cخواهم 葛\u{E0100}",
  ];
  assert.deepEqual(texts.map(inert), texts);
});

test("JSON holds none of them as such, and parses to the same data", () => {
  const data = { texts: [...Object.keys(DEFUSED), "\\<system>\u2028"] };
  const json = inertJson(data, 2);
  assert.deepEqual(JSON.parse(json), data);
  assert.equal(inert(json), json);
});

test("hostile text takes linear time", () => {
  survivesRunsOf(["<", "<a", "<system ", "< ", "\u200b", "é\u200d", "\x1b]"], inert, 200_000);
});
