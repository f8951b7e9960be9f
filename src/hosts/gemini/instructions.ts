import { join } from "node:path";
import { quietly } from "../../store/errors.ts";
import { isObject, parseSettings } from "../../store/jsonc.ts";
import { realPath } from "../../store/paths.ts";
import { readUtf8 } from "../../store/read-file.ts";
import { filesAt, foldersOf, withImports, type Launch, type LoadedFile } from "../instruction-files.ts";
import { geminiFolder } from "./folder.ts";

const IMPORT_STEPS = 4;

export function geminiInstructions(launch: Launch): LoadedFile[] {
  const own = geminiFolder(launch.machine);
  const names = namesSetIn(join(launch.folder, ".gemini")) ?? namesSetIn(own) ?? ["GEMINI.md"];
  const filesIn = (folder: string): LoadedFile[] => filesAt(names.map((name) => join(folder, name)));
  return [
    ...withImports(filesIn(own), launch, realPath(own), IMPORT_STEPS),
    ...withImports(foldersOf(launch).flatMap(filesIn), launch, launch.root, IMPORT_STEPS),
  ];
}

/** `context.fileName` is a name, or a list of them. */
function namesSetIn(folder: string): string[] | undefined {
  const path = join(folder, "settings.json");
  const text = readUtf8(path);
  const context = text?.includes("fileName") ? quietly(() => parseSettings(text, path).context) : undefined;
  return isObject(context) && context.fileName ? [context.fileName].flat().map(String) : undefined;
}
