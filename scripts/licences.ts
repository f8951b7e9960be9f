import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

const PACKAGE = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licences of the libraries that are bundled, which must travel with them. */
export function licencesOf(root: string, builds: Metafile[]): string {
  const folders = new Set(
    builds.flatMap(({ inputs }) => Object.keys(inputs).flatMap((file) => PACKAGE.exec(file)?.[0] ?? [])),
  );
  const notices = [...folders].sort().map((folder) => {
    const read = (file: string): string => readFileSync(join(root, folder, file), "utf8").trim();
    const { name, license } = JSON.parse(read("package.json")) as { name: string; license: string };
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `## ${name} (${license})\n\n${file ? read(file) : ""}\n`;
  });
  return notices.join("\n");
}
