// What a user's prompt says. The notation is explained in ../notation.ts.

import { MISTYPED_CARRY_ON } from "./words.ts";

export const prompts = {
  // A prompt: what it does to the work under way. The first five open it.
  assent: "y, yes, yeah, yep, sure, ok[ay], please do, go ahead, go for it, do it, sounds good, no, nope",
  question: "what, why, how, where, which, who, explain",
  beforeOrder: "yes, ok[ay], sure, please, just, let's",
  order: "do, go ahead with, go with, implement",
  /** An answer to a menu that opens so only gives leave to go on. */
  approving: "ok[ay], proceed, continue, go ahead, approve[d], looks good, lgtm, yes[,] (proceed|continue|go ahead)",
  /** Of the words of assent, those that say no. */
  refusing: "no, nope",
  undoing: "revert, undo, roll back, back out, take (it|that|this) (out|back), ^remove, put (it|that) back",
  wavingOff: "[no[,] ][we |I |you ]((don't|do not) need[ to]|no need (for|to)|skip|drop|forget[ about])",
  allOfThem: "(both|all|everything|them|these|those)[ of (them|these|those)], it, (the|this|that|your) plan",
  besideNumbers: "(step|item|number)[s][#], and",
  afterNumbers: "please, only, first, today, [for ]now",
  please: "please",
  carryOn: `continue, proceed, resume, go on, go ahead, keep going, carry on, left off, do it, where were we,
    finish (it|up|that|this)[ up| off][.|!]$,
    ${MISTYPED_CARRY_ON.replaceAll(" ", ", ")}`,
  pointing: "this, these, that, those, them, it, above, error[s], failure[s], failing, warning[s]",

  // A prompt: standing instructions.
  instructionCue: "always, ever, remember, from now, from here, going forward, future",
  courtesy: [
    "and, also, but, oh, ok, okay, btw, by the way, one more thing, important, note, please, pls, just, hey",
    "actually, wait, scratch that, on second thought[s]",
    // In "no more mocks" and "no toques eso" it is part of what is said.
    /no(?=[,:]| (?:always|never|do|don'?t|stop|please)\b)/,
  ],
  fromNowOn: [
    "from now on, going forward, in [the ]future, from here on[ out]",
    "!in [the ]future[,] [* ]*('ll| will|'re going| are going)",
  ],
  musing: "(we|I|it) (might|may|could|will probably|want to add)",
  closingFromNowOn: "from now on, going forward",
  /** "Remember me" and "Remember password" are the names of boxes. */
  remember: ["remember( that|:|,| this:)", /remember(?= (?:we|I|you|our|my)\b)/],
  recollection: `when, how, what, why, where, the (time|bug|error), to, this, that, * (we|I|you) (had|saw|hit|*ed),
    (we|I|you) (had|did|saw|were|was|talked|spoke|discussed|asked|tried|fixed|added)`,
  /** A sentence that opens so limits the rule before it. */
  limiting: "[well[,] |oh[,] |but ](except|unless)",
  rememberTo: "remember to",
  everyTime: "always, never, before, after, when[ever], every, each",
  youShould: "you should, you must",
  habit: [/(?:always|never|(?:don'?t|do not) ever)(?= [a-z]+\b.)/, /no(?=(?: [^ ,.]+){1,3}, ever[.!]*$)/],
  /** What a program does on the screen. "Always show the sidebar" asks for a feature, unless the agent finds otherwise. */
  featureWish: `^(always|never) (show|display|hide|render|expand|collapse|highlight|redirect|scroll|focus|preselect|autoplay|animate|grey out|gray out),
    !(always|never) (show|display) (me|us|your|what|how|the (diff|command|plan|output)[s]), !(always|never)…(before|after|when) (you|commit*|push*)`,
  /** After a word of habit, these make a report of it, as in "never got an answer". */
  noHabit: [
    `mind, been, had, got, seen, heard, thought, knew, saw, said, did, was, the, a, an, again, true, false, null,
    empty, on, off, in, at, up, visible, available, ever (again|before), see, receive, seem, end up, (have|need|manage) to, able, quite, really,
    run into, land on, (get|hit) (a|an|this|that|the same|error[s]|stuck|*ed)`,
    /\w+ed|\w*[^s\W]s|\w{2,}ing/,
  ],
  passing: `for now, for the (moment|time being), this time, today, tonight, just this once, during this,
    (in|for) this (task|pr|session|conversation|chat|turn), in this (function|case)`,
  pronoun: "that, this, it",
  /** A later session could not tell which one is meant. */
  unnamed:
    "(this|that|these|those) (file|folder|function|method|class|branch|page|test|script|command|pattern|approach|one)[s|es], tomorrow, yesterday",

  // A prompt: signs of a lesson. In these, ^ is the start of a clause, but in `correcting` that of the sentence.
  betweenClauses: "and, but, so, then",
  /** How things are done here, or how the user likes them. */
  convention: `violates, against (our|the) (rules|guidelines|conventions), (save|add|write|put)…to [your ]memory, we[ only| always| never| usually| generally| normally| all| also| actually| don[']t| do not| no longer] (use|prefer|follow|keep|put|name|write|call|deploy|squash|rebase|pin|avoid|allow|support|stick|commit),
    we (always|never|usually|generally|normally), we('re| are)[ not| now| still] (using|on), we (don[']t|do not|shouldn[']t) *, !we (don[']t|do not) (have|need|know|see|get|seem|care),
    !we (use|keep|put|name|write|call) (it|that|this)$, we (should|must)[n't| not| never| always| only] (use|keep|follow|avoid|put|name|have|do|be), (our|house|team|team's|project's|naming|coding) (convention[s]|style|standard[s]|policy|rule[s]|practice|workflow),
    (the|by) convention, (this|our) (project|repo|repository|codebase|team) (uses|follows|requires|prefers|is on|doesn[']t use|does not use),
    I('d| would|[ really| always| much| generally| personally]) (prefer|hate|dislike|rather), I[ really] (don[']t|do not) (like|want|use), !I don[']t (like|want) (it|that|this)[.|!]$, I[ really] like (to|it when|my|having),
    I (always|never|only|usually) (use|want|run|do|write), ^prefer, ^fyi, for your information, for [the ]future, future reference, (keep|bear) in mind,
    ^remember, !^remember (me|when|how|what), as a rule, rule of thumb, (from now|from here) on, going forward, ^in [the ]future, next time`,
  /** What the agent should know of its user: their machine, their language, and what they do themselves. */
  aboutUser: `I([']m| am) (on|using), I use, (answer|reply|respond|talk|speak)[ to me| only] in (english|*ish|*ese|german|french|russian|korean), I('ll| will| can)…myself, I('m| am) (not a|new to|a beginner),
    ^ask [me ](first|before), ^(check|confirm) with me`,
  /** It brings in what is beside the task. */
  byTheWay: "by the way, btw, side note, note that, heads[-| ]up, just so you know",
  repeating: `I('ve| have|[ already| just]) (told|asked) you, (as|like) I[ have|'ve| already] (said|mentioned|told you|asked), I (already|just) (said|told), I keep (telling|saying|having to),
    ^I said, how many times, (second|third|fourth) time (now|I|you), for the (second|third|last|*th) time, you (keep|always|never), you[ are|'re|'ve| have| just] (*ed|*ing|did|forgot|broke|put|ran|made|wrote|left)…again, ^once again, ^again$`,
  correcting: `^(no|nope|nah)(,|.|!) *, ^no[ no] (we|I|it's|its|that's|thats|use|not|the|you), ^(wrong|incorrect|correction), (that|this)('s|s| is) (wrong|incorrect|not (how|what|the way|right|correct|appropriate|ok[ay]|acceptable)),
    not what I, I meant, why (did|do|are|would) you, you (forgot|missed|ignored|skipped|should have|should've|shouldn't have|were supposed), wrong (place|folder|directory|branch|file|command|way)`,
  forbidding: [
    `^(don[']t|do not) *, ^never *, ^(stop|quit) *ing, ^avoid, ^no more, ^no new *, ^hands off, ^(stay|keep) (out of|away from), ^leave…(alone|untouched|as it is|as is), you (must|should|may|can)( not|n[']t| never), 
    I (don[']t|do not) want you, (is|are)(n't| not) allowed, (is|are) (forbidden|off[-| ]limits|banned), under no circumstances, without (asking|my)`,
    `!(don[']t|do not|never) (know|see|think|understand|have|get|need|worry|care|mind|remember|forget|hesitate|seem|like|want|bother|work[s]|show[s] up|appear[s]|exist[s]|*ed|seen|got|been)`,
  ],
  /** It speaks of more than one occasion or place. */
  generalising: `always, never, any[ ]time, as usual, as always, (for|in|to) all, everywhere, in general, by default, consistent[ly], throughout,
    (on|after|before|for|with) (every|each|any), !with each other, all over`,
  wholeProject:
    "(in|for|across) (this|our|the whole|the entire|all) (project[s]|repo[s]|repository|codebase|team), around here",
  contrasting:
    "(,|-) no *, (don[']t|do not|no) need, instead, rather than, (,|-) not *, (is|are) * not *, use * [* ]not *, not just, only use, use only",
  /** What the agent has to do, beside the task itself. */
  demanding: `^make sure, ^be sure, ^ensure, ^always *, ^(don[']t|do not) forget, ^remember to, you (must|have to|need to|should), ^only (use|edit|touch|change|modify|do|run|work),
    ^use only, ^ask [me ](first|before), ^(check|confirm) with me, ^wait for (me|my), ^stick (to|with), ^stay (on|in|within), ^[let's ]keep, must, (has|have) to be`,
  expecting:
    "should[n't], ought to, supposed to, need[s] to be, belong[s], (go|goes|live|lives) (in|under), ^[let's ]use, ^follow, (is|are) (fine|ok[ay]), ^our *, (is|are|lives) (in|at|under) (.|~|/|@)",
  /** How work is done, as against what is built. */
  practice: `commit message[s], before [you ]commit*, before (committing|pushing|merging), changelog, (code|inline) comments, docstring[s], naming, convention[s], terminology, style guide,
    camel[ ]case, snake[_| ]case, kebab[-| ]case, emoji[s], indentation, type (hints|annotations), hard[-]cod*, backward[s][-| ]compat*, AGENTS.md, CLAUDE.md, (in|into) english, by hand, worktree[s], new branch, PR template, concise, terse, verbose`,
  /** It tells the agent how to go about its work, whatever the task. */
  wayOfWorking: `every time you, each time you, whenever you, as you go, (write|create|add) [the ]tests first, TDD, ^no[-| ]verify,
    (meaningful|small|smaller|atomic|separate|logical|conventional|single) commit[s], (main|default|base) branch is, (is|are) [auto[-]]generated,
    too (much|many) (jargon|comments|detail[s]|text|words), too (verbose|wordy|technical), (answers|replies|responses|summaries) (short*|brief|concise)`,
  /** It may lift what the user forbade earlier. */
  permitting:
    "you (can|may), feel free, go ahead and, (ok[ay]|fine|safe|allowed) to, (is|are) (ok[ay]|fine) now, never mind, forget (what|about), scratch that, fair game",
  /** It says outright that earlier words no longer hold. */
  retracting:
    "(forget|ignore) what I (said|told you), disregard, I take (it|that) back, changed my mind, no longer applies",
  faultReport: `(doesn[']t|does not|isn[']t|is not|won[']t|not) (work[ing]|load[ing]|show[ing]|appear[ing]|render[ing]|persist[ing]|respond[ing]), is broken, crash(es|ed|ing), fails, (tests|builds|checks) fail, failing, throws, hangs,
    I (get|got|see), (box|checkbox|button|toggle|option|setting|link|feature) (is|isn't|does|doesn't|has|should|on|in)`,

  // A prompt: what it needs of memory.
  past: `previously, originally, formerly, historically, back then, in the past, last time, last session, history of,
    earlier session, previous session, previous decision, previous approach, previous attempt, earlier attempt,
    (we|i|it|they|this) used to, why did (we|i|they), why have we, why was, why were, when did, what changed,
    what has changed, what happened, (what|how|where|which *|what *) did we, did we (ever|use|already),
    have we (ever|already|seen|hit|had|tried), why did … (change|switch|move),
    (wh*|how|did|have)…before[ ](?|.|!|,|$|that|this|we *ed|we went)`,
  continuity: `as before, like before, as usual, as we did, like we did, consistent, consistency, consistently,
    we agreed, we decided, we discussed, we settled, (don('|’| |)t|do not) break, without breaking, same way as,
    same way we, same approach as, same pattern as, our convention[s], our rules, existing behavio[u]r,
    existing conventions, carryover, project memory, your memory, use memory, check memory, our notes, your notes,
    (getting|seeing|hitting){80}again, same (error|bug|problem|issue) again`,
  /** These only point back, so no note has to match them. */
  pointingBack: `last time, last session, previously, originally, used to, as usual, in the past, consisten(t|cy|tly),
    (don[']t|do not|without) break[ing], agreed, discussed, decided`,
  /** What a rule or field means, state flow, a contract, an agent's behaviour, or a fault that is back. */
  meaning: `meaning, semantics, redefine, state flow, state machine, state transition[s], status flow,
    status transition[s], contract[s], business rule[s], business logic, field mapping[s], breaking change,
    agent behavio[u]r, regression, regressed, (broken|failing|fails|happening|back) again, what…mean[s]`,
  overturning: `why, replace, remove, drop, revert, undo, relax, loosen, lift, overturn, rethink, reconsider,
    get rid of, go back to, switch back, switch from, switch to, change * [* ][* ][* ](rule|policy)`,
  tidying: "fix, correct, tidy, clean, adjust",
  surface: "spelling, grammar, whitespace, indentation, formatting, spacing",
  trivial: `typo[s], misspelled, misspelt, misspelling, reindent, reformat, format (this|the) (file|code),
    run prettier, run the formatter`,
  furtherWork: "and, then, also, because, why, breaks, fails, crashes, implement, tolerant, tolerance",
  atHand: "it, this, that, these, those, them, here, again, the other, the rest",
  article: "the",
  beforeDate: "in, during, of",
  beforeMonth: "in, during, of, last",
  yesterday: "yesterday",
  lastWeek: "last week",
  lastMonth: "last month",
  /** In a script without spaces, a pair of characters across one of these is no word. */
  particle: [],
};
