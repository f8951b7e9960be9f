/** A tool that checks code. Its patterns are tried on the lines of every output, since `npm test` hides its runner. */
export interface Runner extends Partial<Record<Sign, RegExp[]>> {
  /** Its commands that run tests, and those that build or lint. Records know a check by these words. */
  tests?: string[];
  checks?: string[];
  /** The one name for all its commands. */
  name?: string;
  /** A command counts only in a line that matches this. */
  onlyIf?: RegExp;
  /** Programs that run a package's script, a task or a file, whose name then tells whether it is a check. */
  scripts?: string[];
  tasks?: string[];
  interpreters?: string[];
  /** A pass of the first command also vouches for the others. */
  implies?: Record<string, string[]>;
  /** A flag that selects tests elsewhere, and all of them here. */
  allFlag?: string;
  /** A target does not include those below it, unless it ends in this. */
  recursiveSuffix?: string;
  /** With ":", the task `:app:test` is `test` on the folder `app`. */
  moduleSeparator?: string;
  /** Without a task, it builds. */
  buildsByDefault?: boolean;
  /** The form of the lowest rank that occurs gives the error's line, as its group. It may span lines. */
  errorLines?: [rank: number, form: RegExp][];
}

/** What a line of output can show, with the flags under which its patterns are read. */
export const SIGNS = {
  /** This outweighs the exit status. */
  testsFailed: "m",
  checkFailed: "m",
  passed: "m",
  /** This counts only where nothing says that it passed. */
  looksFailed: "im",
  nothingRan: "im",
  /** The place that the line names is not the project's. */
  libraryPath: "",
};

export type Sign = keyof typeof SIGNS;
