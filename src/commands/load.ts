import { load } from "../memory/memory.ts";
import { UsageError } from "../store/errors.ts";
import type { Verb } from "./command.ts";

export const loadVerb: Verb<{ agent?: string }> = {
  usage: "load <task...>",
  summary: "print what an agent should read before a task",
  example: 'carryover load "add partial refunds to the billing API"',
  flags: [{ flags: "--agent <name>", help: 'apply that profile from "agents" in the settings' }],
  run({ args, options, store }) {
    const task = args.join(" ").trim();
    if (task === "") throw new UsageError("The task is empty. Describe it in a sentence.");
    const loaded = load(store(), task, { agent: options.agent });
    return { json: loaded, text: loaded.text };
  },
};
