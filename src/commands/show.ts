import { showById } from "../memory/memory.ts";
import type { Verb } from "./command.ts";

export const show: Verb = {
  usage: "show <id>",
  summary: "print a note with its history, or a session's whole record",
  example: "carryover show d-k3x9q2",
  run: ({ args: [id = ""], store }) => showById(store(), id),
};
