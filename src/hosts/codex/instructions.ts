// Codex takes one file a folder, follows no import, and cuts the project's files off at a number of bytes.
import { join } from "node:path";
import { readUtf8, statOf } from "../../store/read-file.ts";
import { filesAt, foldersOf, type Launch, type LoadedFile } from "../instruction-files.ts";
import { codexFolder } from "./folder.ts";

const NAMES = ["AGENTS.override.md", "AGENTS.md"];
const DEFAULT_BYTES = 32 * 1024;
const BYTES_SETTING = /^\s*project_doc_max_bytes\s*=\s*([\d_]+)/m;

export function codexInstructions(launch: Launch): LoadedFile[] {
  const own = codexFolder(launch.machine);
  const fileIn = (folder: string): LoadedFile[] =>
    filesAt(
      NAMES.map((name) => join(folder, name))
        .filter(statOf)
        .slice(0, 1),
    );
  const set = BYTES_SETTING.exec(readUtf8(join(own, "config.toml")) ?? "")?.[1];
  let room = set ? Number(set.replaceAll("_", "")) : DEFAULT_BYTES;
  const ofProject = foldersOf(launch)
    .flatMap(fileIn)
    .flatMap(({ path, text }) => {
      const [bytes, size] = [Buffer.from(text), statOf(path)?.size ?? 0];
      room -= size;
      // What is over is taken off the end, since comments have used up room that the text does not show.
      const kept = bytes.length + Math.min(room, 0);
      return kept > 0 ? { path, text: bytes.subarray(0, kept).toString() } : [];
    });
  return [...fileIn(own), ...ofProject];
}
