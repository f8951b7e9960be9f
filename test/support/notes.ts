import { withCatalogue } from "../../src/notes/catalogue/catalogue.ts";
import { Sandbox } from "./sandbox.ts";

/** A repository after init, with everything committed. */
export function initialised(options = {}) {
  const box = new Sandbox(options);
  box.run("init");
  box.commitAll();
  return box;
}

/** Every note but the listings. */
export function notesOf(box: Sandbox) {
  return withCatalogue(box.store(), (catalogue) => catalogue.all().filter(({ listing }) => !listing));
}

export function page(fields: Record<string, string>, title: string, body = "") {
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${value}\n`);
  return `---\n${lines.join("")}---\n# ${title}\n\n${body}\n`;
}
