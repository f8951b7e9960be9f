import { edit, editable, shownPath, type EditRequest } from "../memory/memory.ts";
import { UsageError } from "../store/errors.ts";
import { joined } from "../text/strings.ts";
import { newBodyIn, type Verb, type VerbCall } from "./command.ts";
import { editorIn, withEditor } from "./editor.ts";
import { WAS_REDACTED } from "./save.ts";

export const CLEARABLE = ["body", "file", "tag", "when"] as const;

interface Options extends Record<"file" | "tag" | "when" | "clear", string[]> {
  title?: string;
  body?: string;
  retire?: boolean;
  keep?: string;
  ifVersion?: string;
}

export const editVerb: Verb<Options> = {
  usage: "edit <id>",
  summary: "change a note in its place, or retire it. Without flags, in your editor",
  example: `carryover edit p-k3x9q2 --title "Webhooks arrive out of order" --tag stripe`,
  flags: [
    { flags: "--title <text>", help: "its new title" },
    { flags: "--body <text>", help: "its new details, in Markdown; - reads them from stdin" },
    { flags: "--file <anchor>", help: "an anchor, in place of those that it has", repeats: true },
    { flags: "--tag <tag>", help: "a tag, in place of those that it has", repeats: true },
    { flags: "--when <phrase>", help: "when it matters, in place of the phrases that it has", repeats: true },
    { flags: "--clear <part>", help: "leave it without that", repeats: true, choices: CLEARABLE },
    { flags: "--retire", help: "end it without a successor, and keep it as history" },
    { flags: "--keep <number>", help: "of the texts that a merge has left under its id, the one that holds" },
    { flags: "--if-version <version>", help: "refuse if it has changed since `show --json` gave this version" },
  ],
  run(call) {
    const [[id = ""], store] = [call.args, call.store()];
    const changes = changesIn(call);
    const inEditor = (): ReturnType<typeof edit> => {
      if (!call.terminal) throw new UsageError("Say what to change: title, body, file, tag, when, clear or retire.");
      const [note, { env }] = [editable(store, id), call.machine];
      const editor = editorIn(env, call.terminal.ask !== undefined);
      const version = call.options.ifVersion ?? note.version;
      return withEditor(editor, env, note, (typed) => edit(store, note.id, { ...typed, version }));
    };
    const isSaid = Object.values(changes).some((value) => value !== undefined);
    const edited = isSaid
      ? edit(store, id, { ...changes, cwd: call.cwd, version: call.options.ifVersion })
      : inEditor();
    const place = shownPath(store, edited.path);
    const outcomes = {
      edited: `Changed ${edited.id} in ${place}: ${edited.changed.join(", ") || "it has one text again"}.`,
      retired: `Retired ${edited.id}. It stays in ${place} as history, which \`show\` and --history give.`,
      unchanged: changes.retire ? `${edited.id} has ended already.` : `Nothing changed in ${edited.id}.`,
    };
    const doubts = edited.warnings.map((why) => `It will be marked [verify]: ${why}.`);
    return { json: edited, text: joined([outcomes[edited.outcome], edited.redacted && WAS_REDACTED, ...doubts]) };
  },
};

function changesIn({ options, stdin }: VerbCall<Options>): EditRequest {
  const { title, body, clear, retire } = options;
  const both = CLEARABLE.find((part) => clear.includes(part) && options[part]?.length);
  if (both) throw new UsageError(`--clear ${both} and --${both} contradict each other. Give one of them.`);
  const listOf = (part: "file" | "tag" | "when"): string[] | undefined =>
    clear.includes(part) || options[part].length > 0 ? options[part].filter((item) => item !== "") : undefined;
  const text = newBodyIn(body, stdin, "--clear body");
  const keep = options.keep === undefined ? undefined : Number(options.keep);
  const lists = { files: listOf("file"), tags: listOf("tag"), when: listOf("when") };
  return { title, body: clear.includes("body") ? "" : text, ...lists, retire: retire || undefined, keep };
}
