import { listCandidates, reviewNote, SCOPES, shownPath, type Edits, type Store } from "../memory/memory.ts";
import { UsageError } from "../store/errors.ts";
import { joined } from "../text/strings.ts";
import { newBodyIn, type Outcome, type Verb } from "./command.ts";
import { consequencesOf } from "./save.ts";

export const review: Verb<Edits & { accept?: boolean; reject?: boolean }> = {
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
    if (!id || !(accept || reject || isEdited)) return describeCandidates(store, id);

    const decision = (accept && "accept") || (reject && "reject") || "edit";
    const reviewed = reviewNote(store, id, decision, { title, kind, scope, body: newBodyIn(body, stdin, '--body ""') });
    const texts = {
      accepted: `Accepted ${reviewed.id}. It is in ${shownPath(store, reviewed.path)} (${reviewed.scope} scope).`,
      rejected: `Rejected ${reviewed.id}. It will not be proposed again.`,
      edited: `Changed ${reviewed.id}, which still waits: \`carryover review ${reviewed.id} --accept\`.`,
    };
    return { json: reviewed, text: joined([texts[reviewed.outcome], consequencesOf(reviewed)]) };
  },
};

function describeCandidates(store: Store, only?: string): Outcome {
  const candidates = listCandidates(store).filter(({ id }) => !only || id === only);
  if (only && candidates.length === 0)
    throw new UsageError(`No candidate has the id "${only}". \`carryover review\` lists them.`);
  const lines = candidates.map(({ id, kind, scope, summary }) => `${id}  ${kind}, for the ${scope} scope: ${summary}`);
  const help = "\nDecide with `carryover review ID --accept` (add --scope or --title to change it) or `--reject`.";
  return {
    json: { candidates: candidates.map((candidate) => ({ ...candidate, summary: undefined })) },
    text: lines.length > 0 ? [...lines, help].join("\n") : "No candidates are waiting.",
  };
}
