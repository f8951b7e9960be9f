import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FIXTURES } from "./sandbox.ts";

/** The memories of test/fixtures/recall. A prompt's `note` is the one that fits it. */
export function smallMemories(folder: "tuning" | "held-out") {
  return readdirSync(join(FIXTURES, "recall", folder)).map((name) => {
    const notes: string[] = [];
    const prompts: { text: string; note?: string }[] = [];
    for (const line of readFileSync(join(FIXTURES, "recall", folder, name), "utf8").split("\n")) {
      const text = line.slice(2);
      if (line.startsWith("-")) notes.push(text);
      else if (text) prompts.push({ text, note: line.startsWith(">") ? notes.at(-1) : undefined });
    }
    return { name, notes, prompts };
  });
}
