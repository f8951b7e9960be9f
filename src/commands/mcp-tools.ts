// The MCP tools. Each is a CLI verb: it has the verb's name, arguments and options, and answers in the same words.
import type * as Zod from "zod";
import { SCOPES, KINDS } from "../memory/memory.ts";
import type { Verb } from "./command.ts";
import { context } from "./context.ts";
import { CLEARABLE, editVerb } from "./edit.ts";
import { handoff } from "./handoff.ts";
import { loadVerb } from "./load.ts";
import type { z as schemas } from "./mcp-sdk.ts";
import { moveVerb } from "./move.ts";
import { saveVerb } from "./save.ts";
import { searchVerb } from "./search.ts";
import { show } from "./show.ts";
import { timeline } from "./timeline.ts";
import { why } from "./why.ts";

export interface Tool {
  description: string;
  command: Verb;
  writes?: boolean;
  /** It changes what is there, where the others only add. */
  overwrites?: boolean;
  schema: Zod.ZodRawShape;
}

export function toolsOf(z: typeof schemas): Tool[] {
  const text = (help: string): Zod.ZodOptional<Zod.ZodString> => z.string().describe(help).optional();
  const texts = (help: string): Zod.ZodType => z.array(z.string()).describe(help).optional();
  const allProjects = z.boolean().describe("Only if the user asks about their other projects").optional();
  const day = text("YYYY-MM-DD, or 7d for a week ago");
  const limit = z.number().int().min(1).optional();
  return [
    {
      description:
        "Where the work in this project stands, and its rules. Call it first, unless you have a Carryover briefing.",
      command: context,
      schema: {},
    },
    {
      description: "Find notes, and what was said in earlier sessions. Use it before you redo or reverse earlier work.",
      command: searchVerb,
      schema: {
        query: z.string(),
        limit,
        history: z.boolean().describe("Include superseded and expired notes").optional(),
        since: day,
        until: day,
        kind: text("Such as decision, pitfall or turn"),
        scope: z.enum(SCOPES).optional(),
        allProjects,
      },
    },
    {
      description: "The notes to read before a task.",
      command: loadVerb,
      schema: { task: z.string().describe("The task, in a sentence"), agent: text("A profile from the settings") },
    },
    {
      description: "A whole note with its history, a turn of a conversation, or a session.",
      command: show,
      schema: {
        id: z.string().describe("Such as d-k3x9q2, s-7f3a9k-t2 or s-7f3a9k"),
        full: z.boolean().describe("A session's whole conversation").optional(),
        page: z.number().int().min(1).optional(),
        allProjects,
      },
    },
    {
      description: "Sessions by day: goal, outcome, commits and what is open.",
      command: timeline,
      schema: {
        since: day,
        until: day,
        file: text("Only sessions that edited it"),
        branch: z.string().optional(),
        limit,
        allProjects,
      },
    },
    {
      description: "The notes on a file, and the turns that changed it, with their reasons.",
      command: why,
      schema: { path: z.string().describe("Such as src/a.ts, or src/a.ts:40 for one line"), limit },
    },
    {
      description: "Keep a note for later sessions. Set propose for a private note that the user did not ask for.",
      command: saveVerb,
      writes: true,
      schema: {
        // These are offered, and any other word is taken too.
        kind: z.string().meta({ enum: KINDS.map(({ name }) => name) }),
        title: z.string().describe("The fact itself, in one sentence"),
        body: text("Details, in Markdown"),
        scope: z.enum(SCOPES).describe("project is shared through git; local and user are private").optional(),
        file: texts("Ties it to code: path, glob, path#name or path:10-24"),
        tag: texts("Words to find it by"),
        when: texts("What someone would be doing when it matters, in their words"),
        subject: text("What it rules on"),
        domain: text("Of a rule"),
        supersedes: text("The id of the note that it replaces"),
        expires: text("YYYY-MM-DD"),
        propose: z.boolean().describe("Wait for the user to accept it").optional(),
      },
    },
    {
      description: "Correct a note in place; a list replaces the old one. If the fact changed, save with supersedes.",
      command: editVerb,
      writes: true,
      overwrites: true,
      schema: {
        id: z.string(),
        title: z.string().optional(),
        body: z.string().optional(),
        file: texts("Anchors"),
        tag: z.array(z.string()).optional(),
        when: z.array(z.string()).optional(),
        clear: z.array(z.enum(CLEARABLE)).optional(),
        retire: z.boolean().describe("End it without a successor").optional(),
        keep: z.string().describe("The number of the text that holds, where a merge left several").optional(),
      },
    },
    {
      description: "Move a note to another scope, only if the user asks. project is shared through git.",
      command: moveVerb,
      writes: true,
      overwrites: true,
      schema: { id: z.string(), scope: z.enum(SCOPES) },
    },
    {
      description: "Tell the next session where the work stands. Call it before you stop.",
      command: handoff,
      writes: true,
      schema: {
        done: texts("What is finished"),
        next: texts("What is waiting"),
        pitfall: texts("Traps; each is also saved as a note"),
        discovery: texts("Findings for the next few sessions"),
        close: texts("Ids of waiting items that are finished, such as w3k9"),
      },
    },
  ];
}
