/** The tools of one language or platform. */
export interface Toolchain {
  /** In lower case. An output without any of these is not searched for this toolchain's `causes`. */
  cues: string[];
  runners: Runner[];
}

/** A tool that checks code. An entry without commands is a library that others run, such as a test framework. */
export interface Runner {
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
  /** Its own tasks that check, though their names do not say so. */
  checkingTasks?: RegExp;
  /** A pass of the first command also vouches for the others. */
  implies?: Record<string, string[]>;
  /** Its flags whose value is neither a target nor a choice of tests. */
  valueFlags?: string[];
  /** A flag that selects tests elsewhere, and all of them here. */
  allFlag?: string;
  /** A target does not include those below it, unless it ends in this. */
  recursiveSuffix?: string;
  /** With ":", the task `:app:test` is `test` on the folder `app`. */
  moduleSeparator?: string;
  /** Without a task, it builds. */
  buildsByDefault?: boolean;
  /** It runs tools of any language, so every toolchain's signs are looked for. */
  runsAnything?: boolean;
  /** Its last lines always say so if it failed. */
  announcesFailure?: boolean;
  /** In a line that matches this, it goes on after a failure and does not sum up, so its last lines prove nothing. */
  keepsGoingIf?: RegExp;
  /** A function, so that a hook makes the regexes only of the toolchains that it meets. */
  prints?: () => Forms;
}

/** Each pattern is held against the lines of an output that has no blank ones. It may span several, and has no flags. */
export interface Forms {
  /** A count or a verdict, which outweighs the exit status. */
  testsFailed?: RegExp[];
  testsPassed?: RegExp[];
  /** The same for a build or a linter. */
  checkFailed?: RegExp[];
  checkPassed?: RegExp[];
  /** Passes and failures counted side by side, in no known runner's form: a project's own summary, or what a test logs. */
  partlyFailed?: RegExp[];
  /** A closing line that says that something failed, and not what. It is never the cause. */
  gaveUp?: RegExp[];
  /** This counts only where nothing says that the check passed. */
  looksFailed?: RegExp[];
  /** Beside words of a pass, it leaves the verdict open. Before a count of passed tests, it is only their log. */
  doubt?: RegExp[];
  nothingRan?: RegExp[];
  /** A line that it prints however the check went. An output of these alone is silent. */
  chatter?: RegExp[];
  /** The place that the line names is not the project's. */
  libraryPath?: RegExp[];
  /** The words that name a fault, as groups. The first in the output counts. */
  causes?: RegExp[];
}

export type Sign = keyof Forms;
