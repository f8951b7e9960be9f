// Ordinary text: the code and documentation in a folder, and the prose of the transcripts in it.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import fastGlob from "fast-glob";

const TEXT_FILES = "**/*.{js,cjs,mjs,ts,py,pl,pm,rb,go,rs,c,h,sh,md,rst,txt,pod,yml,yaml,toml,json,jsonl.gz}";
/** A longer line is minified code or data. */
const LONGEST_LINE = 2000;

export function* textsIn(folder: string): Generator<{ path: string; text: string }> {
  for (const path of fastGlob.sync(TEXT_FILES, { cwd: folder, absolute: true, followSymbolicLinks: false }).sort()) {
    if (path.endsWith(".gz")) yield* proseIn(gunzipSync(readFileSync(path)).toString()).map((text) => ({ path, text }));
    else {
      const text = readFileSync(path, "utf8");
      if (text.split("\n").every((line) => line.length <= LONGEST_LINE)) yield { path, text };
    }
  }
}

/** What people and agents wrote in a transcript of Claude Code or Codex, without the tools' input and output. */
function proseIn(transcript: string): string[] {
  const texts = transcript.split("\n").flatMap((line) => {
    const { message, payload } = JSON.parse(line || "{}");
    const content = (message ?? payload)?.content ?? [];
    return typeof content === "string" ? [content] : content.flatMap(({ text }) => text ?? []);
  });
  return [...new Set(texts)];
}
