import { join } from "node:path";
import { parse as parseToml } from "smol-toml";
import { isObject, parseSettings } from "../../store/jsonc.ts";
import type { Store } from "../../store/store.ts";
import { oneLine } from "../../text/strings.ts";
import { readSource } from "./sources.ts";

export interface Manifest {
  name?: string;
  description?: string;
  language: string;
  /** Package and tool names, as the manifest writes them. */
  uses: string[];
}

const PARTS = ["backend", "server", "api", "frontend", "client", "web", "app"];

const READERS: Record<string, (text: string) => Manifest> = {
  "pyproject.toml"(text) {
    const data = parseToml(text);
    const project = at(data, "project") ?? at(data, "tool.poetry");
    const lists = ["dependencies", "optional-dependencies.dev", "optional-dependencies.test"];
    const entries = [...lists.map((path) => at(project, path)), ...Object.values(tableAt(data, "dependency-groups"))];
    const required = entries.flat().flatMap((entry) => /^[\w.-]+/.exec(textOf(entry) ?? "") ?? []);
    const uses = [...required, ...keysAt(data, "tool.poetry.dependencies", "tool")];
    return { ...described(project), language: "Python", uses };
  },
  "Cargo.toml"(text) {
    const data = parseToml(text);
    const uses = keysAt(data, "dependencies", "workspace.dependencies");
    return { ...described(at(data, "package") ?? at(data, "workspace.package")), language: "Rust", uses };
  },
  "go.mod"(text) {
    const lastPart = (path: string): string => path.replace(/[/.]v\d+$/, "").replace(/^.*\//, "");
    const module = /^module\s+"?([^\s"]+)/m.exec(text)?.[1];
    const direct = [...text.matchAll(/^(?:require)?[ \t]+(\S+) v\S+[ \t]*$/gm)].map(([, path = ""]) => lastPart(path));
    return { name: module && lastPart(module), language: "Go", uses: direct };
  },
  "package.json"(text) {
    const data = parseSettings(text, "package.json");
    const manager = textOf(data.packageManager)?.split("@")[0];
    const uses = [
      ...keysAt(data, "dependencies", "devDependencies", "peerDependencies"),
      // The other engines are package managers that would do, not the one in use.
      ...keysAt(data, "engines").filter((engine) => engine === "node"),
      ...(manager ? [manager] : []),
    ];
    return { ...described(data), language: uses.includes("typescript") ? "TypeScript" : "JavaScript", uses };
  },
  "composer.json"(text) {
    const data = parseSettings(text, "composer.json");
    return { ...described(data), language: "PHP", uses: keysAt(data, "require", "require-dev") };
  },
  Gemfile: (text) => ({
    language: "Ruby",
    uses: [...text.matchAll(/^ *gem ["']([\w-]+)/gm)].map(([, gem = ""]) => gem),
  }),
  "requirements.txt": (text) => ({ language: "Python", uses: text.match(/^\w[\w.-]*/gm) ?? [] }),
};

export function readManifests(store: Store, problems: string[], folder = "."): Manifest[] {
  return Object.entries(READERS).flatMap(([file, read]) => {
    const text = readSource(store, join(store.project.root, folder, file), problems);
    try {
      return text === undefined ? [] : [read(text)];
    } catch {
      problems.push(`${file} does not parse, so nothing was taken from it.`);
      return [];
    }
  });
}

/** Those of the usual parts of a project that has none at its top. */
export function readPartManifests(store: Store): Manifest[] {
  return PARTS.flatMap((folder) => readManifests(store, [], folder));
}

function described(table: unknown): Pick<Manifest, "name" | "description"> {
  return { name: textOf(at(table, "name")), description: textOf(at(table, "description")) };
}

function at(data: unknown, path: string): unknown {
  return path.split(".").reduce((table, key) => (isObject(table) ? table[key] : undefined), data);
}

function tableAt(data: unknown, path: string): object {
  const table = at(data, path);
  return isObject(table) ? table : {};
}

function keysAt(data: unknown, ...paths: string[]): string[] {
  return paths.flatMap((path) => Object.keys(tableAt(data, path)));
}

function textOf(value: unknown): string | undefined {
  return (typeof value === "string" && oneLine(value)) || undefined;
}
