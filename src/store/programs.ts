import { join } from "node:path";
import type { Machine } from "./machine.ts";
import { statOf } from "./read-file.ts";

type System = Pick<Machine, "env" | "platform">;

const USUAL_PATHEXT = ".COM;.EXE;.BAT;.CMD";

/** The first program of that name on PATH. Unlike Windows itself, it does not look in the working folder first. */
export function findProgram(system: System, name: string): string | undefined {
  const path = system.env.PATH ?? "";
  const folders = system.platform === "win32" ? path.replaceAll('"', "").split(";").filter(Boolean) : path.split(":");
  return findProgramIn(folders, system, name);
}

export function findProgramIn(folders: string[], { env, platform }: System, name: string): string | undefined {
  const takesEnding = platform === "win32" && !name.includes(".");
  const endings = takesEnding ? (env.PATHEXT || USUAL_PATHEXT).toLowerCase().split(";").filter(Boolean) : [""];
  const candidates = folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending)));
  return candidates.find((path) => statOf(path)?.isFile());
}
