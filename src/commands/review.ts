import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import { SCOPES } from "../notes/note.ts";
import { noteJson, noteLine } from "../notes/present.ts";
import { destinationOf, reviewNote, targetsOf, type Edits } from "../notes/write/review.ts";
import { UsageError } from "../store/errors.ts";
import { shownPath, type Store } from "../store/store.ts";
import { clip } from "../text/strings.ts";
import type { Command, Outcome } from "./command.ts";
import { consequencesOf } from "./save.ts";

export const review: Command<Edits & { accept?: boolean; reject?: boolean }> = {
  usage: "review [id]",
  summary: "list the candidate notes, or accept, edit or reject one",
  example: "carryover review f-k3x9q2 --accept --scope user",
  flags: [
    { flags: "--accept", help: "make it a note" },
    { flags: "--reject", help: "turn it down; it is not proposed again" },
    { flags: "--title <text>", help: "word it differently" },
    { flags: "--body <text>", help: "replace its details; - reads them from stdin" },
    { flags: "--kind <kind>", help: "make it another kind of note" },
    { flags: "--scope <scope>", help: "move it to another scope", choices: SCOPES },
  ],
  run({ args: [id], options: { accept, reject, title, body, kind, scope }, store: open, stdin }) {
    const isEdited = [title, body, kind, scope].some((value) => value !== undefined);
    if (reject && (accept || isEdited)) throw new UsageError("--reject goes with no other flag. Choose one decision.");
    if (!id && (accept || reject || isEdited))
      throw new UsageError("Name the candidate by its id. `carryover review` lists them.");
    const store = open();
    if (!id || !(accept || reject || isEdited)) return listCandidates(store, id);

    const decision = (accept && "accept") || (reject && "reject") || "edit";
    const reviewed = reviewNote(store, id, decision, { title, kind, scope, body: body === "-" ? stdin() : body });
    const texts = {
      accepted: `Accepted ${reviewed.id}. It is in ${shownPath(store, reviewed.path)} (${reviewed.scope} scope).`,
      rejected: `Rejected ${reviewed.id}. It will not be proposed again.`,
      edited: `Changed ${reviewed.id}, which still waits: \`carryover review ${reviewed.id} --accept\`.`,
    };
    return { json: reviewed, text: [texts[reviewed.outcome], ...consequencesOf(reviewed)].join("\n") };
  },
};

function listCandidates(store: Store, only?: string): Outcome {
  return withCatalogue(store, (catalogue) => {
    const notes = catalogue
      .find(KEYS.candidate)
      .filter(({ id }) => !only || id === only)
      .reverse();
    if (only && notes.length === 0)
      throw new UsageError(`No candidate has the id "${only}". \`carryover review\` lists them.`);
    const lines = notes.map((note) => {
      const marks = targetsOf(catalogue, note).map(({ id, title }) => `[would replace ${id} "${clip(title, 60)}"]`);
      return `${note.id}  ${note.kind}, for the ${destinationOf(note)} scope: ${noteLine(catalogue, note, { length: 300, place: false, marks })}`;
    });
    const candidates = notes.map((note) => ({
      ...noteJson(catalogue, note),
      scope: destinationOf(note),
      body: note.body,
      source: note.source,
      supersedes: targetsOf(catalogue, note).map(({ id }) => id),
    }));
    const help = "\nDecide with `carryover review ID --accept` (add --scope or --title to change it) or `--reject`.";
    return {
      json: { candidates },
      text: notes.length > 0 ? [...lines, help].join("\n") : "No candidates are waiting.",
    };
  });
}
