import {
  isUser,
  KINDS,
  save,
  SCOPES,
  shownPath,
  type Saved,
  type SaveRequest,
  type SaveResult,
} from "../memory/memory.ts";
import { clip, joined } from "../text/strings.ts";
import type { Verb } from "./command.ts";

export const WAS_REDACTED =
  "Part of it looked like a secret and is stored as [redacted]. If it was none, say it in other words.";

export const saveVerb: Verb<Partial<SaveRequest> & { file: string[]; tag: string[] }> = {
  usage: "save <kind> <title>",
  summary: `write a note. Kinds: ${KINDS.map(({ name }) => name).join(", ")}, or a word of your own`,
  example: `carryover save pitfall "The sandbox sends webhooks out of order" --file src/webhooks.ts#receive`,
  flags: [
    { flags: "--body <text>", help: "the details, in Markdown; - reads them from stdin" },
    { flags: "--scope <scope>", help: "project is shared through git; local and user are private", choices: SCOPES },
    { flags: "--file <anchor>", help: "tie it to code: a path, a glob, path#name or path:10-24", repeats: true },
    { flags: "--tag <tag>", help: "a word to find it by", repeats: true },
    { flags: "--when <phrase>", help: "what someone would be doing when it matters, in their words", repeats: true },
    { flags: "--subject <subject>", help: "what it rules on; two current notes on one subject are a conflict" },
    { flags: "--supersedes <id>", help: "the note that it replaces, which is marked and kept", repeats: true },
    { flags: "--expires <date>", help: "the last day on which it holds" },
    { flags: "--valid-from <date>", help: "the first day on which it holds" },
    { flags: "--domain <name>", help: "a rule's domain; else the start of its subject, its first tag, or general" },
    { flags: "--phase <phase>", help: "the phase of work; else that of the current change" },
    { flags: "--description <text>", help: "one line for the index; else the body's first" },
    { flags: "--source <source>", help: "who or what says so, such as user" },
    { flags: "--propose", help: "keep it as a candidate until a person accepts it" },
  ],
  run({ args: [kind = "", title = ""], options: { file: files, tag: tags, ...details }, store: open, stdin, cwd }) {
    const store = open();
    const body = details.body === "-" ? stdin() : details.body;
    const saved = save(store, { ...details, kind, title, body, files, tags, cwd });
    const { id, scope, outcome, warnings } = saved;
    const place = shownPath(store, saved.path);
    const meanwhile = isUser(details.source)
      ? "Later sessions are told, marked as unconfirmed until the user reviews it."
      : `It counts once the user accepts it: \`carryover review ${id} --accept\`.`;
    const outcomes = {
      saved: `Saved ${saved.kind} ${id} in ${place} (${scope} scope).`,
      known: `Already saved as ${id} in ${place}.`,
      proposed: `Proposed ${saved.kind} ${id} for the ${scope} scope. ${meanwhile}`,
      refused: "Not proposed: the user has rejected or forgotten this before.",
    };
    const doubts = warnings.map((why) => `It will be marked [verify]: ${why}. Save it again with the right --file.`);
    return {
      json: saved,
      text: joined([
        outcomes[outcome],
        saved.redacted && WAS_REDACTED,
        consequencesOf(saved),
        ...likenesses(saved),
        ...doubts,
      ]),
    };
  },
};

/** A conflict, and a note of the same title in its scope, are among its consequences. */
function likenesses({ similar, conflicts, title, scope }: SaveResult): string[] {
  const untold = similar.filter((one) => !conflicts.includes(one.id) && (one.title !== title || one.scope !== scope));
  return untold.map(
    (one) =>
      `Similar, and still current: ${one.id} "${clip(one.title, 100)}" (${one.scope} scope). If this replaces it, save again with --supersedes ${one.id}.`,
  );
}

/** What a new note does to the others. */
export function consequencesOf({ superseded, conflicts, notice }: Omit<Saved, "outcome">): string {
  const cure = "If it replaces that, save it again with --supersedes.";
  return joined([
    superseded.length > 0 && `It supersedes ${superseded.join(", ")}.`,
    conflicts.length > 0 && `It conflicts with ${conflicts.join(", ")}, on the same subject. ${cure}`,
    notice,
  ]);
}
