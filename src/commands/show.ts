import { showById } from "../memory/memory.ts";
import { ALL_PROJECTS, countIn, type Verb } from "./command.ts";

export const show: Verb<{ full?: boolean; page?: string; allProjects?: boolean }> = {
  usage: "show <id>",
  summary: "print a note with its history, a turn, or a session",
  example: "carryover show s-7f3a9k --full",
  flags: [
    { flags: "--full", help: "print a session's whole conversation" },
    { flags: "--page <n>", help: "which page of a long conversation or turn (default: 1)" },
    ALL_PROJECTS,
  ],
  run({ args: [id = ""], options, store }) {
    const page = countIn(options.page, `--page is "${options.page}". Give a whole number above 0.`);
    return showById(store(), id, { ...options, page });
  },
};
