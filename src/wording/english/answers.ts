// What an agent's answer says, and its plans. The notation is explained in ../notation.ts.

export const answers = {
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
    left (out|for|alone|as), out of scope, deferred, postponed, no [* ][* ](change[s]|fix|action), non-goal[s], won't fix, except,
    apart from, aside from, other than, all but, bar the, left…for (later|tomorrow|you|another|next)`,
  /** What follows is named, and was not made. */
  onlyNaming:
    "how to, instead of, rather than, in place of, ahead of, leaving, (stub|placeholder|skeleton|scaffolding|groundwork|ticket)[s] for",
  /** The paragraph's work did not stay. */
  takenBack: `(reverted|undid) (it|that|this|them|(the|that|my) change[s]), (I|we) reverted[.]$,
    (rolled|backed|took) (it|that|this|them|(the|that|my) change[s]) (back|out), (removed|dropped|deleted) (it|that|them) again`,
  unfinishedCommit: "wip, todo[s], revert, start[ed], begin, prepare, partial*, stub, draft, skip",
  /** What follows holds only in some case, so it is no step. */
  supposing: "if, unless, when[ever], otherwise, in case, would",
  but: "but, while, whereas",
  /** A sentence with one of these does not claim that something was done. */
  negation: `not, *n't, cannot, unable, fail(s|ed|ing), skip[ped], without, will, *'ll, would, should, could, going to,
    about to, before, once, until, start(ed|ing), began, begun, prepar*, partial*, half, tried, wanted, need[s|ed] to, plan[ned] to, todo, yet, pending`,
  /** Nor does a clause with one of these, though the others of its sentence may. */
  hedging: `never, nobody, no one, ^no *, ^none, (can|may|might|must) be, (has|have|is|are) to be, almost, nearly, mostly,
    I (thought|assumed|hope), (is|are) being, if you, ^if, ^when, ^unless, (is|are) still, !(is|are) still (green|passing), remain[s]`,
  /** The clause that follows says something of its own. */
  newClause: "which, so",
  stoppingShort: `stop(ping|ped) (here|now|there|after), paus(ing|ed), so far, for now, first (step|part|phase)*, first (two|three|four|few|half),
    (step|phase|part)[s] (one|two|three), ^(step|phase|part)[s] #, before [I |we ](continu|go)*, could(n't| not), unable to, blocked`,
  /** "The cache is in place" does a step that opens with one of these and goes on with "the cache". */
  making: "add, implement, create, write, make, build, set up, wire up, finish, complete, fix, update, mention",
  /** The same where the verb comes last. */
  makingLast: [],
  /** The same for a step that is worded as a lack. */
  notMade: `(is|are) not (implemented|done|written) yet, (is|are) not yet (implemented|done|written),
    (is|are) still (missing|to do|unfinished)`,
  /** Work around a thing, or against it, that is not the making of it. */
  otherWork:
    "test[s|ed], spec[s], doc[s], document*, describ*, plan[s|ned], ticket[s], scaffold*, remov*, delet*, disabl*, hid[e]",
  /** "Add the cache with tests" does two things. */
  alongWith: "and, with, plus, including, by, using, that, as, per",
  /** It leads in to a step, and is no part of it. */
  intending: "(I|we)('ll| will), [(I|we) ]still (need|have) to, the next step is to",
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
  /** The list under "The remaining files were fine:" or "Next steps (done)" holds no steps. */
  settledLead: [
    "remaining * [* ](are|were|look[ed]) [all |already ](fine|ok[ay]|clean|correct|done|unaffected)[:]$",
    /\((?:all )?(?:completed?|done|finished)\):?$/,
  ],
  whatWasLeft: "remaining, next step[s]",
  unfinished: `^[the ]next[ step]( is*| would be|[,] (I|we|you)), ^what('s| is) left is, ^what remains is,
    still need[s], still (have|has) to, remain[s] to be, remain[.]$, you('ll| will) [still ]need to,
    (is|are) still (missing|failing|pending|unfinished|to do|to be), (I|we) (haven't|have not) {80} yet,
    (I|we) (haven't|have not|didn't|did not) yet, (I|we) (haven't|have not|didn't|did not) (get|gotten) to,
    not yet [been ](implemented|done|tested|written), (not implemented|not done|not tested|not written) yet`,
  nothingLeft:
    "none, nothing, 0 (fail|error|task|item|issue)*, no [* ][* ][* ](task|step|work)*, there (are|is) no*, all [* ][* ][* ](done|complete)*",
  openStatus: "not [yet ](started|done|implemented), pending, to[ ]do[s], in progress, blocked",
};
