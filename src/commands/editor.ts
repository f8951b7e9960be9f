// A note in the user's editor: a page with its lists in the front matter, its title as the heading, and its body.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";
import { sessionOf, type Editable, type EditRequest } from "../memory/memory.ts";
import { CarryoverError, describeError, quietly, UsageError } from "../store/errors.ts";
import { removePath } from "../store/held-files.ts";
import type { Environment } from "../store/machine.ts";
import { readText } from "../store/read-file.ts";
import { listOf, readPage, withFields } from "../text/front-matter.ts";
import { frontMatterFault } from "../text/strict-front-matter.ts";
import { slugOf } from "../text/strings.ts";

const LISTS = ["files", "tags", "when"] as const;
/** Without a terminal these would wait for ever. One with a window of its own needs none. */
const RUNS_IN_TERMINAL =
  /^(?:"[^"]*[\\/]|\S*[\\/])?(?:n?vim?|nano|pico|micro|emacs|hx|helix|kak|joe)(?:\.exe)?"?(?: |$)/;
const FLAGS = "Say what to change with --title, --body, --file, --tag or --when";

export function editorIn(env: Environment, hasTerminal: boolean): string {
  const editor = env.VISUAL?.trim() || env.EDITOR?.trim();
  if (!editor) throw new UsageError(`No editor is set. ${FLAGS}, or set VISUAL or EDITOR.`);
  if (!hasTerminal && (RUNS_IN_TERMINAL.test(editor) || sessionOf(env)))
    throw new UsageError(`There is no terminal here to run your editor in. ${FLAGS}.`);
  return editor;
}

/** `apply` gets what the user has changed. If anything fails, the file stays, and the error names it. */
export function withEditor<T>(editor: string, env: Environment, note: Editable, apply: (changes: EditRequest) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "carryover-"));
  const path = join(folder, `${slugOf(note.id)}.md`);
  const lists = Object.fromEntries(LISTS.map((key) => [key, note[key]]));
  const offered = withFields(`${`# ${note.title}\n\n${note.body}`.trimEnd()}\n`, lists);
  writeFileSync(path, offered, { mode: 0o600 });
  let isKept = false;
  try {
    // As for git, the variable is a command line, such as `code --wait`.
    const run = execaSync(`${editor} "${path}"`, {
      shell: true,
      stdio: "inherit",
      reject: false,
      env,
      extendEnv: false,
    });
    if (run.failed) throw new CarryoverError(`Your editor (${editor}) failed, so ${note.id} is left alone.`);
    return apply(changesIn(readText(path) ?? "", note));
  } catch (error) {
    isKept = quietly(() => readText(path) ?? offered) !== offered;
    throw isKept ? new CarryoverError(`${describeError(error)}\nWhat you typed is kept in ${path}`) : error;
  } finally {
    if (!isKept) removePath(folder, { recursive: true, force: true });
  }
}

/** A list whose line is gone stays as it is. */
function changesIn(text: string, note: Editable): EditRequest {
  const { fields, body: page, broken } = readPage(text);
  const fault = broken ? "It is not closed with ---." : frontMatterFault(text)?.message;
  if (fault) throw new CarryoverError(`The front matter cannot be read, so ${note.id} is left alone. ${fault}`);
  const unknown = Object.keys(fields).filter((key) => !LISTS.some((name) => name === key));
  if (unknown.length > 0)
    throw new CarryoverError(
      `Only ${LISTS.join(", ")} can be set here. For ${unknown.join(", ")}, edit the note's own file.`,
    );
  const [, title, body = ""] = /^\s*# +(.+)([^]*)$/.exec(page) ?? [];
  if (!title) throw new CarryoverError(`The text must start with "# " and the title, so ${note.id} is left alone.`);

  const changes: EditRequest = {};
  if (title.trim() !== note.title) changes.title = title;
  if (body.trim() !== note.body) changes.body = body;
  for (const key of LISTS.filter((name) => name in fields)) {
    const value = fields[key];
    // A phrase may have commas in it.
    const list = key === "when" && typeof value === "string" ? listOf([value]) : listOf(value);
    if (list.join("\n") !== note[key].join("\n")) changes[key] = list;
  }
  return changes;
}
