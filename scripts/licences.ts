import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import { addToGroup } from "../src/text/collections.ts";
import { oneLine } from "../src/text/strings.ts";

const MIT_TERMS = /Permission is hereby granted/;
const PREFACE = "# Licences of the bundled libraries\n\nThe terms that end a group apply to each library in it.";
const PACKAGE = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
/** Files that we bundle whose authors the package's licence file does not name. */
const CREDITED: Record<string, string[]> = {
  stopword: ["ces", "hin", "pol", "rus", "ukr"].map((code) => `src/stopwords_${code}.js`),
};
const COPYRIGHT = /Copyright.*/;

/** The licences of the libraries that are bundled, which must travel with them. */
export function licencesOf(root: string, builds: Metafile[]): string {
  const folders = new Set(
    builds.flatMap(({ inputs }) => Object.keys(inputs).flatMap((file) => PACKAGE.exec(file)?.[0] ?? [])),
  );
  const holdersByTerms = new Map<string, string[]>();
  for (const folder of [...folders].sort()) {
    const read = (file: string): string => readFileSync(join(root, folder, file), "utf8").trim();
    const { name, license } = JSON.parse(read("package.json")) as { name: string; license: string };
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? read(file) : "";
    const start = Math.max(0, text.search(MIT_TERMS));
    const terms = text
      .slice(start)
      .split(/\n\s*\n/)
      .map(oneLine)
      .join("\n\n");
    const credits = (CREDITED[name] ?? []).map((own) => `${own}: ${COPYRIGHT.exec(read(own))?.[0]}\n\n`);
    addToGroup(holdersByTerms, terms, `## ${name} (${license})\n\n${text.slice(0, start)}${credits.join("")}`.trim());
  }
  const notices = [...holdersByTerms].map(([terms, holders]) => [...holders, terms].join("\n\n"));
  return `${[PREFACE, ...notices].join("\n\n---\n\n")}\n`;
}
