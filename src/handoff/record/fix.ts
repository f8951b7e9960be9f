import * as v from "valibot";

const [STRING, STRINGS] = [v.string(), v.array(v.string())];

/** An error that went away, and what happened in between. */
export const FIX = v.object({
  at: v.number(),
  command: STRING,
  line: STRING,
  /** The file that the error named. */
  file: v.optional(STRING),
  files: STRINGS,
  commands: STRINGS,
  /** The command as it passed, if that was with a further flag, variable or wrapper. */
  passedAs: v.optional(STRING),
});
export type Fix = v.InferOutput<typeof FIX>;

/** These only change what a command prints. */
const PRINTING_FLAG = /^(?:-[vq]+|-s|--(?:verbose|quiet|silent|tb|reporter|(?:no-)?colou?r)(?:=.*)?)$/;
/** With these it does nothing, and so cannot fail. */
const IDLE_FLAGS = ["-h", "--help", "--version", "--dry-run"];
const FLAG_OR_VARIABLE = /^--?[A-Za-z]|^[A-Z_][A-Z\d_]*=/;

/** Whether a command is an earlier one again, with a flag, a variable or a wrapper that may have got it past an error. */
export function addsRemedy(later: string, earlier: string): boolean {
  const [own = [], before = []] = [later, earlier].map((command) => (command.split(" | ")[0] ?? "").split(" "));
  if (!before.every((word) => own.includes(word))) return false;
  const added = own.filter((word) => !before.includes(word));
  const isWrapped = own[0] !== before[0] && own[0] !== "time";
  const flags = added.filter((word) => FLAG_OR_VARIABLE.test(word));
  if (flags.some((flag) => IDLE_FLAGS.includes(flag))) return false;
  return isWrapped || flags.some((flag) => !PRINTING_FLAG.test(flag));
}
