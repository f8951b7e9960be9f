// Prints a release's section of the changelog, and fails if its tag is not the package's version. It runs before
// anything is installed, so it is plain JavaScript. Usage: node release-notes.mjs TAG
import { readFileSync } from "node:fs";
import process from "node:process";

function fail(message) {
  process.stderr.write(`${message}\n`);
  process.exit(1);
}

const tag = process.argv[2];
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
if (tag !== `v${version}`) fail(`The tag is ${tag}, but package.json has version ${version}.`);

const sections = readFileSync("CHANGELOG.md", "utf8").split(/^## /m);
const notes = sections.find((section) => section.startsWith(`${version}\n`))?.slice(version.length);
if (!notes?.trim()) fail(`CHANGELOG.md says nothing under "## ${version}".`);
process.stdout.write(`${notes.trim()}\n`);
