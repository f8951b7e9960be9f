// The MCP tools. Each is a CLI verb: it has the verb's name, arguments and options, and answers in the same words.
import type * as Zod from "zod";
import { SCOPES, KINDS } from "../memory/memory.ts";
import type { Verb } from "./command.ts";
import { context } from "./context.ts";
import { handoff } from "./handoff.ts";
import { loadVerb } from "./load.ts";
import type { z as schemas } from "./mcp-sdk.ts";
import { saveVerb } from "./save.ts";
import { searchVerb } from "./search.ts";
import { show } from "./show.ts";

export interface Tool {
  description: string;
  command: Verb;
  writes?: boolean;
  schema: Zod.ZodRawShape;
}

export function toolsOf(z: typeof schemas): Tool[] {
  const text = (help: string): Zod.ZodOptional<Zod.ZodString> => z.string().describe(help).optional();
  const texts = (help: string): Zod.ZodType => z.array(z.string()).describe(help).optional();
  return [
    {
      description:
        "Where the work in this project stands, and its rules. Call it first, unless you have a Carryover briefing.",
      command: context,
      schema: {},
    },
    {
      description: "Find notes and earlier sessions by their words. Gives what is still true, unless history is set.",
      command: searchVerb,
      schema: {
        query: z.string(),
        limit: z.number().int().min(1).optional(),
        history: z.boolean().describe("Include superseded and expired notes").optional(),
        since: text("YYYY-MM-DD"),
        until: text("YYYY-MM-DD"),
        kind: text("Such as decision, pitfall or journal"),
        scope: z.enum(SCOPES).optional(),
      },
    },
    {
      description: "The notes to read before a task.",
      command: loadVerb,
      schema: { task: z.string().describe("The task, in a sentence"), agent: text("A profile from the settings") },
    },
    {
      description: "A whole note with its history, or a session's record.",
      command: show,
      schema: { id: z.string().describe("Such as d-k3x9q2 or s-7f3a9k") },
    },
    {
      description: "Keep a note for later sessions. Set propose for a private note that the user did not ask for.",
      command: saveVerb,
      writes: true,
      schema: {
        kind: z.enum(KINDS.map(({ name }) => name)),
        title: z.string().describe("The fact itself, in one sentence"),
        body: text("Details, in Markdown"),
        scope: z.enum(SCOPES).describe("project is shared through git; local and user are private").optional(),
        file: texts("Ties it to code: path, glob, path#name or path:10-24"),
        tag: texts("Words to find it by"),
        subject: text("What it rules on"),
        domain: text("Of a rule"),
        supersedes: text("The id of the note that it replaces"),
        expires: text("YYYY-MM-DD"),
        propose: z.boolean().describe("Wait for the user to accept it").optional(),
      },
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
