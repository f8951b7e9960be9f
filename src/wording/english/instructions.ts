// What instruction files and READMEs say. The notation is explained in ../notation.ts.

export const instructions = {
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
};
