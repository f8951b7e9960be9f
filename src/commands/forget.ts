import { shownPath, forget, forgetConversations, forgetProject } from "../memory/memory.ts";
import { UsageError } from "../store/errors.ts";
import { clip, joined } from "../text/strings.ts";
import { DRY_RUN, type Verb } from "./command.ts";

export const forgetVerb: Verb<{ project?: boolean; conversations?: boolean; dryRun?: boolean }> = {
  usage: "forget [id]",
  summary: "erase a note, a turn, a session, or all private memory of this project",
  example: "carryover forget p-k3x9q2",
  flags: [
    {
      flags: "--project",
      help: "erase this project's local notes, repository skills, conversations, bridge and journal",
    },
    { flags: "--conversations", help: "erase only this project's conversations" },
    DRY_RUN,
  ],
  run({ args: [id], options: { project = false, conversations = false, dryRun = false }, store: open }) {
    if ([id !== undefined, project, conversations].filter(Boolean).length !== 1)
      throw new UsageError("Give either the id of a note, turn or session, or --project, or --conversations.");
    const store = open();
    const [forgetAll, all] = project ? [forgetProject, "private memory"] : [forgetConversations, "conversations"];
    const erased = id === undefined ? forgetAll(store, dryRun) : forget(store, id, dryRun);
    const what = id === undefined ? `the ${all} of ${erased.title}` : `${erased.what} ${erased.id}`;
    // An agent's transcript keeps what a command prints, so only a dry run repeats the text.
    const lines = [
      dryRun ? `Would forget ${what}${id === undefined ? "" : `: "${clip(erased.title, 100)}"`}.` : `Forgot ${what}.`,
      ...(dryRun || project ? erased.paths.map((path) => `  ${shownPath(store, path)}`) : []),
      ...(erased.unreplaced ?? []).map(
        (old) => `${old}, which it replaced, stays superseded. If that holds after all, save it again.`,
      ),
      erased.stillIn &&
        `It is no longer served, but its line stays in ${erased.stillIn.map((path) => shownPath(store, path)).join(", ")} until the next write on the default branch, so that this branch merges cleanly. \`carryover lint --fold\` removes it now.`,
      erased.inGit &&
        (project ? "The bridge and journal that git tracks stay." : "Git's history still holds the text."),
      conversations && "The handoff and the journal, which quote a little of each session, stay.",
      project && "What the repository shares, and the user scope, stay.",
    ];
    return { json: erased, text: joined(lines) };
  },
};
