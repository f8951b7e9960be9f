import { join } from "node:path";
import type { Sandbox } from "../../support/sandbox.ts";

const note = (title: string, body: string, more = "") =>
  `---\nname: ${title}\ntype: project\ncreated: 2020-01-01\n${more}---\n${body}\n`;
const filler = (index: number) => note(`Office plant ${index}`, `Water it on day ${index}.`).replace("2020", "2021");
export const NOTES = {
  prompt: note("Stripe webhook signature verification needs the raw body", "Parse it afterwards: prompt-answer."),
  file: note("Amounts are in basis points", "Never percent: file-answer.", "files: [src/rates.js]\n"),
  error: note("ECONNREFUSED from the ledgerdb pool", "Start the container first: error-answer."),
  command: note("Never run `touch stamp` by hand", "The build does it: command-answer."),
};

/** Notes that only recall can bring. */
export function addNotes(box: Sandbox) {
  // The briefing has room for few notes, and takes the newest.
  for (const [name, note] of Object.entries(NOTES)) box.write(join(box.store().paths.local, `${name}.md`), note);
  for (let index = 0; index < 40; index++) box.write(join(box.store().paths.local, `other-${index}.md`), filler(index));
}
