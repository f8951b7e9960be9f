/** The kinds that `save` has been released with. typed-program.mts repeats them, since it is compiled by itself. */
export const KINDS = [
  "constraint",
  "preference",
  "pitfall",
  "contract",
  "decision",
  "pattern",
  "research",
  "rule",
  "user",
  "feedback",
  "project",
  "reference",
];
