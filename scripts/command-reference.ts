// Writes docs/commands.md from the verbs themselves, below its marker line.
import { readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import type { Verb, Flag } from "../src/commands/command.ts";
import { SECTIONS } from "../src/commands/commands.ts";

const FILE = "docs/commands.md";
const MARKER = "<!-- `npm run docs` writes the rest of this page. -->";

const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

function rowOf({ flags, help, repeats, choices }: Flag): string {
  const details = [help, repeats && "can repeat", choices && `one of ${choices.join(", ")}`];
  return `| \`${flags}\` | ${details.filter(Boolean).join("; ").replaceAll("|", "\\|")} |`;
}

function sectionOf({ usage, summary, example, flags = [] }: Verb): string {
  const table = flags.length > 0 ? ["| Flag | Effect |", "|-|-|", ...flags.map(rowOf)].join("\n") : "";
  return [`### \`${usage}\``, sentence(summary), `\`\`\`sh\n${example}\n\`\`\``, table].join("\n\n");
}

const [opening = ""] = readFileSync(FILE, "utf8").split(MARKER);
const sections = Object.entries(SECTIONS).flatMap(([heading, verbs]) => [`## ${heading}`, ...verbs.map(sectionOf)]);
const page = [opening + MARKER, ...sections].join("\n\n");
void resolveConfig(FILE)
  .then((options) => format(page, { ...options, filepath: FILE }))
  .then((text) => writeFileSync(FILE, text));
