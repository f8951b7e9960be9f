// A rule that is not always applied reaches the model only with a matching file, or if the model asks for it.
import { join } from "node:path";
import { pathsEndingIn } from "../../store/read-file.ts";
import { readPage } from "../../text/front-matter.ts";
import { filesAt, type Launch, type LoadedFile } from "../instruction-files.ts";

export function cursorInstructions({ folder }: Launch): LoadedFile[] {
  const rules = filesAt(pathsEndingIn(join(folder, ".cursor", "rules"), ".mdc"));
  return [
    ...filesAt([join(folder, "AGENTS.md")]),
    ...rules.filter(({ text }) => readPage(text).fields.alwaysapply === "true"),
  ];
}
