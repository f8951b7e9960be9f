import * as v from "valibot";

const [STRING, STRINGS] = [v.string(), v.array(v.string())];

/** An error that went away, and what happened in between. */
export const FIX = v.object({ at: v.number(), command: STRING, line: STRING, files: STRINGS, commands: STRINGS });
export type Fix = v.InferOutput<typeof FIX>;
