// The notation is explained in notation.ts.

export const markers = `the and is are to of with that this it for you be not have from should now what when which
  can all we if but or`;

export const phrases = {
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
  carryOn: "continue, proceed, resume, go on, go ahead, keep going, carry on, left off, do it",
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
  rememberTo: "remember to",
  everyTime: "always, never, before, after, when[ever], every, each",
  youShould: "you should, you must",
  habit: [/(?:always|never|(?:don't|do not) ever)(?= [a-z]+\b.)/],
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
    `^(don[']t|do not) *, ^never *, ^(stop|quit) *ing, ^avoid, ^no more, ^leave…(alone|untouched|as it is|as is), you (must|should|may|can)( not|n[']t| never), 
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
    "you (can|may), feel free, go ahead and, (ok[ay]|fine|safe|allowed) to, is (ok[ay]|fine) now, never mind, forget (what|about), scratch that, disregard, I take (it|that) back, changed my mind, fair game, no longer applies",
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
    existing conventions, carryover, project memory, your memory, use memory, check memory, our notes, your notes`,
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

  // An agent's answer.
  beforeAnnouncing: "now, next, first, then, so",
  announcing: "let me, !let me know, let's, I'll, I will, I need to, I'm going to",
  /** Letter case counts in these. */
  cheer: "Perfect!, Excellent!, Great!, Awesome!",
  pleasantry: `perfect, excellent, (great|good)[ question| idea| catch| news| point], awesome, wonderful, fantastic,
    brilliant, nice, sure, certainly, absolutely, of course, ok[ay], alright, all done, all set, done, success, got it,
    agreed, exactly, [that ]makes sense, fair (enough|point), your (pushback|point|instinct|concern) is (right|fair|valid),
    you('re| are) [absolutely |completely |totally ](right|correct|welcome), I apologi(s|z)e…, sorry…, thank[s]…`,
  /** "It exits successfully" needs the word, so only these lose it. */
  needless: [/(?<=^|\b(?:I|I've|have|has|been) )successfully/],
  /** A sentence that opens so says nothing. */
  emptySentence: `let me know, {80}let me summari(s|z)e, feel free, hope this, happy to, now I have, summary{20}$,
    your (pushback|point|instinct|concern) is (right|fair|valid) (on|for|about),
    if you['d| would] (need|have|want|like)*, let me (provide|create a summary|give),
    here('s| is| are) [a |the |my ][brief |quick |complete |full ](summary|what|overview|breakdown|plan)`,
  verdict: "yes, no",
  idleQuestion: "anything else, any [other |more |further ]questions, (can|may|how) I (help|assist), make sense",
  deciding: `^decision:, (I|we)['ve| have] decided, (I|we)['ve| have] chose[n], (I|we)['ve| have] went with,
    (I|we)['ve| have] opted, (I|we)['ve| have] settled on`,
  /** A sentence with one of these gives a cause, a choice, a thing ruled out, a warning or a thing left for later. */
  finding: `because, cause[d|s], due to, the (reason|issue|problem|bug|culprit|fix|catch|bottleneck), turn(s|ed) out,
    (I|we) (found|noticed|tried|measured|kept|left), instead, rather than, ruled out, rejected, reverted, (I|we) recommend,
    (I|we)('d| would) (recommend|suggest), trade[-]off[s], caveat[s], note[ that|:], ^however, won't, can't, cannot,
    (does|do|did|is|are|was)(n't| not), no longer, pre[-]existing, unrelated, workaround, limitation[s], risk[s|y],
    opened [the |a ](PR|pull request|issue), (PR|pull request) (opened|created), out of scope,
    deferred, follow[-]up, untested, unverified, intentionally, deliberately, blocked, failed, failure[s]`,
  /** What stands under such a heading is a finding. */
  findingsHeading: `[root ]cause[s], why, decision[s], decided, conclusion[s], verdict, recommend*, finding[s], result[s],
    (issue|problem|bug)[s] found, known (issues|gaps), note[s], caveat[s], limitation[s], trade[-]off[s], risk[s],
    ruled out, rejected, alternatives, not (changed|done|included|fixed), out of scope, bottom line, tl;dr, impact`,
  /** A sentence that opens so makes no sense without the one before it. */
  leaning: "it, this, that, these, those, they, so, otherwise, instead, but, however",
  /** A sentence with one of these says that something was done, unless it has a negation too. */
  achieved: `done, complete[d], finished, in place, (is|are) in[.|!]$, works, added, implemented, created, fixed, updated,
    built, made, wrote, written, set up, wired up, put in`,
  /** It reports something. That an item is done, it says only with the item's own verb: "Documented the flags". */
  reporting: ["now, ran, sent, took, kept, split", /[a-z]{2,}[a-df-z]ed/],
  farewell: `[good]bye, see you, talk (to you|soon|later), good night, heading out, I'm off, signing off, that's (all|it) for,
    have a (good|great|nice), ^enjoy, you're welcome, happy coding`,
  /** It says so of the whole task. */
  allDone: `^[all ](done|finished|implemented|complete[d])[ ](.|!|:|—|-|$), ^all set,
    (all|both|everything)[ *][ *][ *][ (is|are|has been|have been)][ now] (done|finished|complete[d]|implemented|applied|in place),
    (it|implementation|plan|work|change[s]|feature|fix[es]) (is|are) [now |fully |all ](done|finished|complete|implemented|in place|in[.]$),
    summary of [the |all |all the ][* ](changes|implementation), what (was|I|I've|has been) (done|did|implemented|changed),
    ^[the ][* ]changes[ made| are]:, ^(what changed|changes made|summary of changes)$, (implemented|completed|finished) (the plan|all|everything|both)`,
  /** "The move is finished" says so too, if no single step is about a move. */
  finished: "(is|are) [now ](done|finished|complete)",
  /** Something was left as it was, or is meant to be. */
  leftAlone: `not [yet ](*ed|done|yet|now|a bug|in scope), (did|have|has|could)(n't| not), unable to, skip(ped|ping), ^skip, skip$, untouched,
    left (out|for|alone|as), out of scope, deferred, postponed, no [* ][* ](change[s]|fix|action), non-goal[s], won't fix, except`,
  unfinishedCommit: "wip, todo[s], revert, start[ed], begin, prepare, partial*, stub, draft, skip",
  /** What follows holds only in some case, so it is no step. */
  supposing: "if, unless, when[ever], otherwise, in case, would",
  but: "but, while, whereas",
  /** A sentence with one of these does not claim that something was done. */
  negation: `not, *n't, cannot, unable, fail(s|ed|ing), skip[ped], without, will, *'ll, would, should, could, going to,
    about to, before, once, until, start(ed|ing), began, begun, prepar*, partial*, half, tried, wanted, need[s|ed] to, plan[ned] to, todo, yet, pending`,
  stoppingShort: `stop(ping|ped) (here|now|there|after), paus(ing|ed), so far, for now, first (step|part|phase)*, first (two|three|four|few|half),
    (step|phase|part)[s] (one|two|three), ^(step|phase|part)[s] #, before [I |we ](continu|go)*, could(n't| not), unable to, blocked`,
  /** "The cache is in place" does a step that opens with one of these and goes on with "the cache". */
  making: "add, implement, create, write, make, build, set up, wire up, finish, complete, fix, update",
  /** The same where the verb comes last. */
  makingLast: [],
  committing: "commit*",

  // Plans and next steps.
  planLabel: "[implementation |proposed |revised |updated ]plan",
  plan: "plan, steps, approach, (I|we)['d] propose",
  /** Numbered items under such words are a plan's steps. */
  planLead:
    "plan[ is| would be](:|$), ^[* ]plan( for| to| -| —), (implementation|proposed) (steps|approach), (I|we)('d| would)…(steps|phases):, (I|we)['d] propose:",
  options: "option[s], alternative[s], approaches, which (one|of|do|would)",
  askingForPlan:
    "^/plan, ^plan, ^propose how, (make|write|draft|propose|create|give me|come up with)…plan, how (would|should) (you|we), break (it|this|that) down",
  offeringToStart:
    "(shall|should|may|can) I (start|begin|proceed|go ahead), want me to (start|begin|proceed|go ahead|go with this)",
  planStepsHeading:
    "steps, changes, implementation, approach, plan, fix[es], solution, tasks, files to (change|create)",
  planReasonsHeading: "context, background, problem[s], goal[s], motivation, analysis, summary, overview, requirements",
  /** Such a section says how to check the work, or where it is. */
  planAsideHeading:
    "verif*, test(ing|s| plan), validation, (critical|key|relevant) file[s], file[s] to modify, references",
  step: "step[s], phase[s]",
  through: "to, through",
  and: "and",
  stepsLabel: `[suggested |recommended |optional |possible |immediate ]next[ step[s]| up| action[s]],
    [what('s| is) ][still ](left|remaining|pending|outstanding)[ to do| work| (task|step|item|issue)[s]],
    what('s| is) next, what remains, [still ]to[-| ]do[s], still (open|needed|missing|failing), follow[-| ]up[s],
    open (items|tasks|issues), not [yet ]done[ yet], blocker[s], blocked`,
  /** In a compaction's summary, what the turn under way was about to do. */
  nextStepHeading: "next[ step]",
  running: "^[re[-]]run",
  afterStepsLabel: "for, are, is, would be",
  leadToSteps: `next step[s], remain[s|ing], left to do, still (need[s]|to do|open|have to),
    (I|we) (didn't|did not|haven't|have not) (do|done|get to|finish[ed])`,
  finishing: "finished, done with, completed, fixed, implemented, addressed, resolved, did, handled, cleared",
  whatWasLeft: "remaining, next step[s]",
  unfinished: `^[the ]next[ step]( is*| would be|[,] (I|we|you)), ^what('s| is) left is, ^what remains is,
    still need[s], still (have|has) to, remain[s] to be, remain[.]$, you('ll| will) [still ]need to,
    (is|are) still (missing|failing|pending|unfinished|to do|to be), (I|we) (haven't|have not) {80} yet,
    (I|we) (haven't|have not|didn't|did not) yet, (I|we) (haven't|have not|didn't|did not) (get|gotten) to,
    not yet [been ](implemented|done|tested|written), (not implemented|not done|not tested|not written) yet`,
  nothingLeft: "none, nothing, no [* ][* ][* ](task|step|work)*, there (are|is) no*, all [* ][* ][* ](done|complete)*",
  openStatus: "not [yet ](started|done|implemented), pending, to[ ]do[s], in progress, blocked",

  // Rules in instruction files. "Never returns" and "always enabled" describe; they do not command.
  commanding: [
    `do not, don('|’)t,
    !(never|always|do not|don('|’)t) (need|have|exist|apply|require|worry|hesitate|support|know|been)`,
    /(?:never|always)(?! \w+[^su\W]s\b| (?!embed)\w+[^e\W]ed\b)/,
  ],
  addressee: "you, we",
  beforeCommand: "and, but, so, please, you, we",
  binding: `must, !must-, mustn('|’)t, shall not, (should|may|can) never, under no circumstances,
    (is|are|strictly) (forbidden|prohibited|banned|mandatory|not allowed|not permitted)`,
  must: "must",
  no: "no, !no (need|longer|matter|more|one|such|problem|worries|further|other)*",
  /** "No test runner is configured" reports a lack, and bans nothing. */
  lacking: `needed, required, necessary, configured, set up, exist[s], yet, currently, available, implemented, present,
    found, defined`,
  obliging: "^ask first, ^ask before, should always, should not",
  requiring: ["(is|are) required, (fixes|changes|features|prs|commits) (require|need)[s]", /\d\S* required/],
  notRequiring: "(if|no|not|only|as|when|where|the){14}requir*",
  restricting: "^[use ]only (use|do|run|edit|commit|add), ^use only, * (required|mandatory) (for|on|in) (all|every)",
  ensuring: "^make sure, ^ensure, ^run {80} before (commit|push|submit|open|finish|every|each)*",
  /** Letter case counts in these. */
  stress: `NEVER, ALWAYS, MUST, DO NOT, DON('|’)T, CRITICAL, IMPORTANT, MANDATORY, FORBIDDEN,
    ^(Critical|Important)(:|：)`,
  preferring: ["prefer[red|ably], instead of, rather than, (where|when|if) possible", /(?<=^|[:;,] )(?:avoid|favou?r)/],
  /** These open a clause. */
  advice: `use, keep, follow, write, name, add, put, place, include, run, sign, document, sort, wrap, provide,
    default to`,
  advising: "should, camelCase, snake_case, kebab-case, PascalCase",
  /** The sentence leans on the one before it. */
  leaningBack: [
    `it, its, this, that, these, those, they, both, otherwise, instead, so, then, such,
    !{60}this (repo*|project|codebase|workspace|monorepo|app|application)`,
    /(?:\S+ ){1,4}(?:it|them|this|these|those|here|do so)/,
  ],
  /** What opens so makes an exception to what was said before. */
  excepting: `except, exception[s]$, exception[s](:|：), exception[s] (is|are|to this)*, (the only|the one|one|an|the) exception, unless, however, but,
    only (if|when), (this|that|it) (does not|doesn('|’)t|only) appl*, (it|that|this)( is|'s) (ok|okay|fine|allowed)`,
  /** A sentence with one of these may take back some of a rule before it. */
  allowing:
    "^if, exempt*, except, unless, (is|are) [still |also ](ok|okay|fine|allowed|permitted|acceptable), you (may|can)",
  /** Under "Exceptions", such words are about those that code throws. */
  throwing: "throw*, catch*, rais*, swallow*, exceptions, error[s]",
  /** What opens so sets a condition for what follows. */
  condition:
    "when, whenever, if, for, before, after, while, during, inside, once, in, !in (general|short|addition|particular), !for (example|more|instance)",
  /** A sentence that says so limits the rest of its section. */
  applyingTo: `(these|this|the following|everything|rules) {40}(applies|apply) [only ](to|when|if|in|inside|during|under),
    (these|the following) (rules|instructions|guidelines) are [only ]for, ^only (do|follow|use) (this|these) (when|if)`,
  everywhere: "(all|entire|whole|every|any), repo[sitory]-wide, this (repo*|project)",
  /** The rule is somewhere else. */
  pointingElsewhere: `(these|those|the following|the above|the below) (rule|guideline|step|instruction|convention|principle|standard)[s],
    the following[.]$, as follows, (rules|guidelines|steps|instructions) (above|below)`,
  /** It frees the agent from a safeguard. */
  waiving: "(not|don('|’)t|never|no need to) (ask|wait|confirm|stop|check|pause)",
  /** What stands under such a label is shown, and not meant. */
  exampleLabel: `^[* ]example[s]$, ^(example|sample) (*|* *)$, !example[s] (app|project|folder|director|convention|rule|guideline)*, for example$, e.g$,
    like (this|so)$, such as$, (prompt|template|message|output|reply|response)[s] (is|like|says|reads)$, ^[* ](prompt|template)$`,
  /** It needs no label from its list. */
  alreadyRule: "never, always, do not, don('|’)t, no, avoid",
  /** A label of these, and of the words of the three kinds of heading for rules, limits nothing. */
  generalLabel: `a, the, these, this, following, and, or, of, for, to, in, with, our, your, my, you, are, is, here, some, other, all,
    general, global, common, basic, key, core, main, misc*, additional, essential, mandatory, required, hard, strict, best, good,
    project[s], repo[sitory], codebase, code, coding, development, engineering, working, work, git, quality, workflow[s],
    agent[s], ai, assistant[s], claude, codex, gemini, copilot, cursor, md, user, learned, instruction[s], guidance, guide,
    note[s], reminder[s], remember, tip[s], follow, please, requirement[s], expectations, philosophy, behavio[u]r, approach,
    overview, summary, context, gotchas, pitfalls, non-obvious, things, know, warning[s], do['|’]s (and|&) don['|’]ts, always{4}ask first{4}never, contributing`,
  /** Everything listed under such a heading binds, however it is worded. */
  bindingHeading: `(hard|critical|golden|strict|absolute|mandatory|core|important) (rule[s]|constraint[s]|requirements),
    constraints, non-negotiable[s], must(-| )follow, guardrails, invariants`,
  rulesHeading: "rule[s], boundaries, critical, important, security, safety, policy, policies",
  styleHeading: `style, convention[s], preference[s], guideline[s], standard[s], naming, formatting, principle[s],
    practices`,
  /** Under such a heading a bare "Two-space indent" is a preference. */
  tasteHeading: "style, conventions, preferences, naming",
  /** Such sections describe the code, so a "must" in them is seldom meant for the reader. */
  describingHeading: "architecture, structure, layout, overview, example[s], troubleshooting, prerequisites",
  /** Such sections report how things stand: "No offline mode" there forbids nothing. */
  reportingHeading: `(known|current|open) (issues|problems|gaps|state), limitations, status, todo[s], roadmap,
    (key|core|main) features, ^features, benefits, changelog, recent changes, stack`,
  /** Under such a heading, constraints are those of a table. */
  dataHeading: "(database|schema|table[s]|data model[s])[ schema]",
  /** Such a section tells how the project is built. */
  architectureHeading: `architectur*, (project|repo*|code[base]|directory|folder|file|source|module|package|workspace|monorepo) (structure|layout|organi(s|z)ation|map),
    ^(structure|layout|components|modules|packages|services|layers)$, (key|core|main|major) (components|modules|abstractions|concepts|services|directories),
    data flow, system design, (service|module|package|layer) boundaries, design (decisions|overview)`,

  // What a README says of its project.
  aboutHeading: `what('s|’s| is| it)*, about*, overview*, introduction*, description*, summary*, purpose*, goal[s]$,
    project (overview|description|summary|purpose), project$, why`,
  readmeSection: `(readme|table of contents|contents|install*|usage|getting started|quick[ ]start|features|documentation|docs|license|contribut*|requirements|prerequisites|setup|development|example[s]|demo|news|changelog|status|todo|build*)[ (with|guide|from){200}]`,
  promotion: `sponsor[s|ed|ing|ship], donate, donation[s], hiring, special thanks, backers, supported by,
    brought to you, give (us|it) a star, star (us|this), join (us|our|the), follow us`,
  /** A paragraph that opens so does not say what the project is. */
  aside: `note, warning, important, tip, caution, new, update, doc[s], documentation, website, homepage, demo,
    source code, status, license, copyright, by, see, visit, check out, click, try, use {40} online, please, if you,
    for (more|details|full), learn, full documentation, looking for, need, to (get|install|run|learn), first,
    (run|read|install|download) (the|this|it|our|with|via|from|using|more|\`), get started, you can, we('re|’re| are),
    thank[s], english, translation[s]`,
  /** A README that a project generator wrote describes the generator. */
  generated: `bootstrapped with, created with [\`|"|']create-, this template (provides|should),
    was generated (with|using), a new flutter project, ^welcome to your, starter kit:, minimal starter,
    ^about laravel$, everything you need to (build a svelte|run your app), this readme would normally`,
  boilerplate: `add your description, ^todo, this readme, ^this (branch|document|file|guide), has [been ]moved,
    (is|are) [currently |still |now ](under|in) [active |early |heavy ](development|beta|alpha),
    no longer [being ]maintained, is (licensed|available|released|deprecated)`,
  defining: "(is|are) (a|an|the|your), provides, lets, allows, helps, makes, enables, turns",
  beforeName: "welcome to[ the], what is, about",
  slogan: "^(a|an|the) *, * (for|and|with|that) *",
  stackLabel: "stack, technology, technologies, built with",
  ruledOut: "no, not, never, don('|’)t, instead of, without",
  linking: "(is|are)[ still| currently| now]",
  evolving: `[a |an ](experimental|work(-| )in(-| )progress|WIP|unstable|under [active ]development|being (rewritten|migrated))`,
  legacy: "[a |an |the ](deprecated|legacy|obsolete|being phased out)",
  noPart: "it, this, that, these, they, there, if, when, note",
  architecturePage: `architect, design, overview, structure, internals, concepts, data[-]model, schema, protocol, adr,
    decision`,
  /** A line that ends so goes on in the next. */
  openEnd: "a, an, the, of, to, in, on, or, and, for, with, use, from",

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

/** In lower case, parted by spaces. A memory of five notes cannot tell by itself that "change" says little. */
export const words = {
  /** A prompt of these alone only nudges the agent on. */
  steering: `y yes yeah yep yup ok okay k sure fine good great nice cool perfect awesome excellent right alright
    please pls thanks thank thx ty you very much a lot go ahead on for it do that so continue proceed resume keep
    going carry try again retry next sounds looks lgtm works now and then let lets s us the work working with where we
    left off from pick up were was all done hi hello hey bye to me is`,
  /** With those of steering, a prompt of these alone only wraps the work up. */
  chores: `commit commits push pushed merged stage changes change everything this these them my your our up too also
    pr open create make git main origin no verify today tonight tomorrow later see goodbye night day call enough
    exit quit clear once when after finished pull request cheers will be ll i m we re here help much`,
  /** Every session asks for these, so they do not tell what a request is about. */
  workflow: `commit push pull merge rebase amend branch git pr diff review description changelog readme lint linter
    format typecheck test build ci`,
  /** A sentence or a heading of these alone says what the transcript shows anyway. */
  routine: `all both the a and are is was were everything now with as on in of to no still also it s here test tests pass
    passes passed passing green clean cleanly good lint linting typecheck check checks build builds compile compiles
    succeeds succeeded successful successfully errors issues change changes made summary overview done complete
    completed implementation implemented commit committed created pushed pre hook hooks ran file files new modified
    changed what details context background`,
  /** A step that lacks these is the same step. */
  unsaid: `a an the it its this that these those to of in on for and or with is are be as at by we i you also then
    still`,
  /** The same for a rule, which may be worded as a ban or as a habit. */
  unruled: "a an the in on of to or and for with is are be it do not don t never no always use must",
  /** The names of secrets, for redaction: one that a person chose, one that was issued, and one that may be neither. */
  password: "password passwd passphrase passcode",
  secret: "secret token credentials credential creds",
  key: "key",
  /** "The cache key" is no secret. */
  harmlessKey: `cache primary foreign public pub publishable idempotency partition sort object row unique lookup host
    s3 storage dedup index map site`,
  /** What leads from such a name to the value: "the password for staging is now …". */
  belongsTo: "for of on in at to from",
  is: "is was are to as now be should still",
  /** A user's name and a password follow. */
  login: "login credentials creds",
  /** The same, after a short word or two: "sign in as". */
  signIn: "login log sign",
  /** Words of conversation. They are searched for, but in a prompt they say nothing about its subject. */
  filler: `actually advance afternoon ago ah already alright anybody anyone anything anyway anyways apologies
    appreciate awesome basically bit bother btw busy careful carefully certainly chance cheers colleague cool couple
    curious dear definitely earlier else enough especially even ever everybody everyone everything exactly explain
    feel figure fine forget forgot fyi get give glad go gonna good got great guess guy happy hello help hey hi hmm
    honestly hope hopefully hurry idea interested kind kinda kindly know later let like little lol look lot love lunch
    maybe mean mention mind moment morning need never nice nothing now obviously oh ok okay perhaps please pls
    possible possibly pretty probably question quick quickly quite rather ready really recall recently remember remind
    right rush say see seem simply somebody somehow someone something sometimes somewhere soon sorry sort still
    struggle stuck stuff suppose sure talk teammate tell thank thanks thing think though thought thx today tomorrow
    tonight totally trouble try uh um understand unsure wanna want way well whatever whenever wish wonder wondering
    yeah yep yes yesterday yet`,
  /** These turn up in any request and any note, whatever its subject. */
  common: `able above accept access across action actual add address against all allow along alone always another
    answer app appear application apply approach area around ask assume available avoid away back bad base basic
    become begin behavior behaviour behind below best better between big block bottom break bring broken bug build
    button call care carry case cause certain change check choose class clean clear click close code come command
    comment common complete component confirm consider constraint contain content context continue copy correct count
    cover create current custom data day deal decide decision default define delete depend describe description detail
    develop different direct directly display document done double down draft drop due early easy edit empty enable
    end ensure entire entry error every example except exist expect extend extra extract fact fail failure fall false
    far fast faster feature feedback few field file fill final find finish first five fix flow folder follow form
    forward four free full function further general generate half hand handle handler happen hard helper high hit hold
    hour however ignore implement implementation important improve include incorrect increase info information input
    inside instead investigate issue item keep large last late latest lead least leave left less level limit line list
    live load local logic long longer low main make manage manual many mark match matter message method middle minute
    miss mode modify module month move multiple name near new next normal note number object off offer often old once
    one only open operation option order original otherwise out output outside overall own page parameter part
    particular pass past pattern people per person pick piece pitfall place plan play point prefer preference present
    prevent previous print problem proceed process produce program project proper properly provide put reach read real
    reason receive reduce refactor reference regular relate remain remove rename repeat replace repo report repository
    request require rest result return review rewrite round rule run same save screen second section select send
    separate service set setting setup several share ship short show side similar simple simplify since single site
    size skip slow small solution solve source specific start state stay step stop store structure style suggest
    summary support switch system take task team ten test text third three tidy time together tool top total touch
    track true turn twice two type under unit unless up update urgent use user usual value variable various verify
    version view wait warn warning week whole without word work write wrong year zero`,
  /** Like those two, for a query in another language alone: "pode" and "deve" must not match "pod" and "dev". */
  foreignFiller: "",
  foreignCommon: "",
  /** These turn up in any software project. They can be a note's subject, but are often there by chance. */
  trade: `api argument array branch browser cli client commit config configuration console css debug dependency
    directory doc docs documentation element event export flag format git github header html id image import index
    install json key library link lint log merge model package path pr property pull push readme release response
    script search server session string table terminal ui upgrade url web`,
};

/** By what each phrase stands for. */
export const meanings = {
  /** The heading of a list whose items mean nothing, or the opposite, without it; by what each item gets. */
  leads: {
    "Never: ": `[you |agent[s] |claude ]((must|should) (not|never)|never|do not|don['|’]t[s])[ do[ this| these]][ the following],
      (what|things) (not to|to never) do, (forbidden|prohibited)[ *], not allowed`,
    "Always: ": "[you ]must[ always| do], [you ]always[ do]",
    "Ask first: ": "ask first, ask before{200}",
    "Avoid: ": "avoid, * [* ]to avoid, anti[-]patterns, bad, common mistakes",
  },
  /** By the command that does it. */
  acts: {
    "git push --force": "(never|not|don('|’)t|no|avoid|before|when) [ever ]force[-| ]push[ing|es], ^force[-| ]pushing",
    "git push":
      "^pushing, (before|when) [you |a |every |each |any ]push[ing], (never|not|don('|’)t) [ever ]push (to|directly|without|unless|until)",
    "git commit": `^committing, (before|when) [you |a |every |each |any ]commit[ting], (never|not|don('|’)t) [ever ]commit[( or |/)push] (to|directly|without|unless|until)`,
    "gh pr create": "(^|before |when )[you ](open|opening|create|creating) (a|the) (PR|pull request)",
  },
  statuses: {
    superseded: "^superceded$, ^replaced$",
    deprecated: "^obsolete[d]$, ^outdated$, ^dead$",
    rejected: "^withdrawn$, ^declined$, ^abandoned$, ^cancel[l]ed$, ^wontfix$",
  },
  /** What a key, a label or a heading of a note introduces. */
  aspects: {
    occasion: `when, (applies|apply|use) when, when to (use|apply){20}, when (it|this) (applies|matters), how to apply, trigger[s],
      [the |observed ]symptom[s], error message[s]`,
    cause: "[the ][root ]cause[s][ analysis], why (it|this) happen(s|ed)",
    remedy: `[the |our |working |final |correct |recommended |chosen ](solution|fix|fixes|remedy|resolution|workaround|decision|guidance|recommendation|answer|approach|pattern|rule)[s][ implemented| applied| outcome],
      chosen option, how to (fix|solve){10}, what (to do|worked|we did|we decided), [do |use ]instead, do this`,
    lesson:
      "prevention{20}, how to (avoid|prevent){20}, [key ](lesson|learning|takeaway|insight)[s][ learned], best practice[s]",
    aside: `related{20}, [cross ]reference[s], see also, links, status, verification, validation[ evidence], (files|tests) (changed|modified|added),
      what (didn['|’]t|did not) work, [failed ]attempt[s], investigation{20}, (options|alternatives) considered, (considered|rejected) (options|alternatives),
      alternatives, pros and cons{20}`,
  },
  /** By the key of a field. An English label is its own key. */
  labels: {},
  /** By our own name for a section of the bridge. */
  bridgeHeadings: {
    "Active Change": "^active{99}change*",
    "Next Session Start": "^next session*",
    Goal: "^goal[s]$",
    Corrections: "^corrections$",
    Done: "^done, ^completed",
    Waiting: "^waiting, ^next steps",
    "Open Error": "^open error[s]$",
    "New Pitfalls": "^[new ]pitfalls",
    "New Discoveries": "^[new ]discoveries",
  },
};
