import { readRecord } from "../handoff/records.ts";
import { CarryoverError } from "../store/errors.ts";
import type { Command } from "./command.ts";
import { showSession } from "./show-session.ts";

export const show: Command = {
  usage: "show <id>",
  summary: "print a session's whole record",
  example: "carryover show s-7f3a9k",
  run({ args: [id = ""], store }) {
    const record = readRecord(store(), id);
    if (!record) throw new CarryoverError(`No session has the id ${id}.`);
    return showSession(record);
  },
};
