// What a note says. The notation is explained in ../notation.ts.

export const notes = {
  // What a heading in a note says of the text under it. Most of these match inside longer words too.
  identityHeading: "identity, overview, about",
  constraintHeading: "constraint, rules, invariant, non[-]negotiable, guardrail",
  preferenceHeading: "preferenc, style, convent",
  pitfallHeading: "pitfall, gotcha, lessons, caveat",
  activeHeading: "^active, ^pitfalls$",
  archiveHeading: "^archive[d], ^resolved",
  stateHeading: `^(current|project) (state|status|focus|work|task[s]|phase|sprint|progress), ^status, ^next (step|action|priorit|task)*,
    ^next$, ^up next, ^in progress, ^active work, ^todo, ^open (items|tasks)`,
  /** On a page that says where the work stands: what is under way or still to do. */
  aheadHeading: `current, active, focus, next, waiting, pending, block, todo, left, remaining, issue, error, status,
    ongoing, in progress, priorit, pointer, uncommitted, pitfall, not done, ^state$, ^goal, ^open *, resum, continu,
    where (we|things|it), to do, tl;dr`,
  behindHeading: [
    "recent[ly], log[s], changelog, history, what works, previous",
    /(?<!not )(?:done|completed?|shipped)/,
  ],
  /** With a number after it, one entry of a log. */
  logEntry: "session, day, week, entry, iteration, round, update, checkpoint, handoff, sprint",
  /** It tells how to read the memory, which a briefed agent need not know. */
  manualHeading: "memory settings, memory layout, authority order, table of contents, ^contents$",
  readingOrderHeading: "next session",
  registryHeading: "domain registry",
  truthsHeading: "rules, truths, decisions",
  decisionsHeading: "*decision[s], ADR*, *principles*, *truths*",
  pointersHeading: "pointers",
  mainHeading: "^(decision|rationale|rule|summary|when to use|structure|findings|answer|overview)",
  /** A sentence that says what to do, in a note that has no heading or label for that. */
  remedying: `(fix|solution|workaround|remedy|trick|cure) (is|was), (fixed|solved|resolved) [it |this ]by, to (fix|avoid|prevent|solve) (it|this|that),
    instead, !instead of, we (decided|chose|agreed|settled), from now on, make sure, ^[so ][always |never |do not |don't ](use|run|set|call|pass|add|keep|put), ^always, ^never, must`,
  questionHeading: "question",
  sourcesHeading: "source[s]",

  // The text of a note.
  nothing: "none[ yet| identified| specified yet], n/a, tbd, todo, unknown, not specified",
  /** These open a placeholder in brackets. */
  nothingYet: "none*, no *, nothing*, not (yet|set|started|specified), empty, initial setup",
  noValue: "none, null, n/a",
  example: "e.g., example*, no change[s]",
  template: "*template",
  aboutItself: `this (document|file|page|section) (outlines|tracks|describes|contains|provides|serves|lists|captures|records)`,
  readingStep: "^then *, ^read *, you are here",
  done: "done",
  /** The name of a file that says where the work stands. */
  stateFile: `[project ]((current|active|session)[ ](state|status|work|focus|task[s]|context|sprint|phase|handoff)|status|state|progress|hand[ ]off|next steps|now|wip)`,
  imperative: "must, never, always, do not, don't, forbidden",
  module: "module[s]",
  breakage: "break*, fail*, otherwise, or else",
  citing: [/(?:source|from|change)\W{0,2}[:：]/],
  /** Labels that count without being bold. */
  plainLabel: "status, date, supersedes, superseded by, tags",
  /** Labels that count as headings too. */
  headingLabel: "status, date",
  /** Labels that describe one thing, where other bold words each open an item of a list. */
  aspect: `status, date, decision, context, why, reason, rationale, symptom[s], problem, [root_]cause, fix, solution,
    source, breaks_if, impact`,
  /** "Accepted, later replaced by X" has ended. "Accepted (deprecated fields remain)" has not. */
  later: "now, later, then",
  endedStatus: "super(s|c)eded, replaced, deprecated",
  afterStatus: "by, on, in, since",
  /** As a label, these say that what bears it no longer holds. */
  pastMark: `super(s|c)eded, replaced, deprecated, obsolete[d], outdated, out of date, archived, retired, withdrawn,
    no longer (valid|true|current|applies|applicable|relevant|in use)`,
  /** Before such a label. */
  thisPageIs: `now, (this|the following) (document|doc|page|file|note|record|decision|adr|plan|handoff|guide|solution|section|rule) (is|was|has been)[ now]`,
  /** Between such a label and what took the place. */
  successorLead: "by, in favo[u]r of, see",
  inPart: "part(ly|ially), in part, part[s] of, part[s] only, (section|point|clause)[s] #*, §",
  /** Beside the name of a record that is replaced, these do not single out a part of it. */
  besideWhole:
    "and, both, all of, in full, in its entirety, entirely, fully, completely, because, since, as, which, from, see",
  /** After words that are struck through, these tell why and put nothing in their place. */
  settled:
    "done, fixed, resolved, solved, removed, dropped, reverted, cancel[l]ed, wrong, no longer, not (needed|true)",
  shunning: "not, never, don('|’)t, avoid, instead, rather than, stop, remove, replace, migrate",
  /** A folder or a heading under which everything is past. */
  archiveName: `archive[s|d], attic, graveyard,
    (archived|superseded|obsolete|outdated|retired|old) (notes|entries|items|decisions|rules|memories|context|handoff[s]),
    (memory|notes|decision[s]|decision[ ]log|progress|handoff|state|context|session[s]|task[s]|lessons) (archive[d]|old)`,
  /** The same, but as a file's name it may be the subject. */
  old: "old",
  /** A page with such a title is about the memory that a program uses. */
  computerMemory: `memory (management|layout|map|model|usage|use|allocat*|leak*|safety|architecture|profil*|optimi*|budget|footprint|tuning|limits),
    heap, garbage collect*`,

  // A note that names a command.
  /** What follows is a program. */
  runVerb: "run, running, execute, executing",
  /** Right before a command, these forbid it. */
  banning: [
    `(never|not|don('|’)t|dont|avoid|stop|no|instead of|rather than|no longer|no need|mustn('|’)t)[ ever| just| to][ (run|running|use|using|call|calling|do|doing|execute|invoke|try|pass|passing|add|with|via)][ (a|an|the)][ (bare|plain|raw|direct)]`,
    /^ ?over/,
    /(?:never|don['’]t|do not|avoid) [^,;:—]{1,40}(?: with| via| using| through| \()/,
  ],
  /** Right after it, these do. */
  bannedAfter: `(is|are) [strictly ](forbidden|banned|prohibited|not allowed|off[-| ]limits|dangerous|unsafe),
    (must|should) (not|never) be (run|used), is not to be (run|used)`,
  /** Right before a command, these tell the reader to run it. */
  askingFor: `run, use[s], using, prefer, with, via, through, by, instead, always, do, try, call, pass, add, without[ running], by running`,
  /** Right after it, these do. */
  askedAfter: "instead, !instead of",
  doublyNegated: "forget to",
  /** Right before a command, these make it the occasion of what the note says. */
  occasion: `(before|after|when[ever]|if|while|once)[ you| we][ (run|running|use|using|do|doing)][ (a|an|any|every|each|the)]`,
  /** Right after a command that is asked for, these say how or when it must be run. */
  qualifying: "only, from, inside, with, as root",
  /** Between a command and a flag that is part of it. */
  withFlag: "with[ the]",
  listJoint: ["or, nor, and", /[,/、]|, (?:or|nor|and)/],
  /** Over a list or a block of commands. */
  banningLead: "never, don('|’)t, do not, avoid, bad, wrong, forbidden, dangerous",
  askingLead: `use, run, instead, fix*, good, right, correct, solution, workaround, verif*, validat*, check[s|ed], test[s|ing], example[s], usage, command[s]`,
  trouble: `fail[s|ing], hang[s], break[s], is (broken|slow|flaky), crash[es], error, wipe[s], deletes, destroy[s], drops, overwrite[s], corrupt[s],
    time[s] out, (does|do|will)(n't| not), won't, can't, cannot, careful, beware, warning, silently`,
  precondition: "need[s], require[s], must, only (works|after|from|with|when|if), unless, before (running|you run)",
  insisting: "always, every, must",
  /** In plain words, a command ends before one of these. */
  afterCommand: [
    `a, an, the, this, that, these, those, it, its, them, any*, all, here, there, again, ever, now, first, yourself, and, or, but,
    so, because, since, as, if, when, while, unless, until, before, after, without, with, in, on, at, to, for, from, of, by, into,
    over, via, through, inside, outside, against, during, instead, is, are, was, has, can, cannot, will, won, must, should, may, does, doesn, do, not, never,
    always, only, we, you, use, sure, needs, requires, takes, fails, hangs, breaks, commands`,
    /\w{3,}ly(?<!apply)/,
  ],
};
