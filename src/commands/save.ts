import { save as saveRequest } from "../memory/remember.ts";
import { SCOPES, type Scope } from "../notes/note.ts";
import { KINDS } from "../notes/write/kinds.ts";
import type { Saved } from "../notes/write/save.ts";
import { shownPath, type Store } from "../store/store.ts";
import type { Command, Outcome } from "./command.ts";

interface Options {
  body?: string;
  scope?: Scope;
  file: string[];
  tag: string[];
  subject?: string;
  supersedes: string[];
  expires?: string;
  validFrom?: string;
  domain?: string;
  phase?: string;
  description?: string;
  source?: string;
  propose?: boolean;
}

export const save: Command<Options> = {
  usage: "save <kind> <title>",
  summary: `write a note. Kinds: ${KINDS.map(({ name }) => name).join(", ")}`,
  example: `carryover save pitfall "The sandbox sends webhooks out of order" --file src/webhooks.ts#receive`,
  flags: [
    { flags: "--body <text>", help: "the details, in Markdown; - reads them from stdin" },
    { flags: "--scope <scope>", help: "project is shared through git; local and user are private", choices: SCOPES },
    { flags: "--file <anchor>", help: "tie it to code: a path, a glob, path#name or path:10-24", repeats: true },
    { flags: "--tag <tag>", help: "a word to find it by", repeats: true },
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
  run({ args: [kind = "", title = ""], options, store: open, stdin, cwd }) {
    const store = open();
    const {
      body,
      file,
      tag,
      scope,
      subject,
      supersedes,
      expires,
      validFrom,
      domain,
      phase,
      description,
      source,
      propose,
    } = options;
    const details = { scope, subject, supersedes, expires, validFrom, domain, phase, description, source, propose };
    return describeSaved(
      store,
      saveRequest(store, { kind, title, body: body === "-" ? stdin() : body, files: file, tags: tag, cwd, ...details }),
    );
  },
};

function describeSaved(store: Store, saved: ReturnType<typeof saveRequest>): Outcome {
  const { id, kind, scope, outcome, warnings } = saved;
  const place = shownPath(store, saved.path);
  const outcomes = {
    saved: `Saved ${kind} ${id} in ${place} (${scope} scope).`,
    known: `Already saved as ${id} in ${place}.`,
    proposed: `Proposed ${kind} ${id} for the ${scope} scope. It counts once the user accepts it: \`carryover review ${id} --accept\`.`,
    refused: "Not proposed: the user has rejected or forgotten this before.",
  };
  const lines = [
    outcomes[outcome],
    ...consequencesOf(saved),
    ...warnings.map((warning) => `It will be marked [verify]: ${warning}. Save it again with the right --file.`),
  ];
  return { json: saved, text: lines.join("\n") };
}

/** What a new note does to the others. */
export function consequencesOf({ superseded, conflicts, notice }: Omit<Saved, "outcome">): string[] {
  const lines = [
    superseded.length > 0 && `It supersedes ${superseded.join(", ")}.`,
    conflicts.length > 0 &&
      `It conflicts with ${conflicts.join(", ")}, on the same subject. If it replaces that, save it again with --supersedes.`,
    notice,
  ];
  return lines.flatMap((line) => line || []);
}
