// How people word a rule. The weights are set by bench:init, and by reading what it writes.

const CLAUSE = "(?:^|[:;,(—–→] ?| -{1,2} |\\b(?:and|but|so|please|you|we) )";
const NOT_A_BAN =
  "(?!need|longer|matter|more|one|such|problem|worries|further|other|" +
  // "No test runner is configured" reports a lack.
  "[^.;—]{1,60}\\b(?:needed|required|necessary|configured|set up|exists?|yet|currently|available|implemented|present|found|defined)\\b)";
/** "Never returns" and "always enabled" describe; they do not command. */
const INFLECTED = "\\w+[^su\\W]s\\b|(?!embed)\\w+[^e\\W]ed\\b";
const NO_COMMAND = "(?:need|have|exist|apply|require|worry|hesitate|support|know|been)\\b";
const COMMAND = `(?:(?:never|always) (?!${INFLECTED})|do not |don['’]t )(?!${NO_COMMAND})`;

/** A sentence counts with the weight of the first wording that it has. */
export const BINDING: readonly (readonly [RegExp, number])[] = [
  [new RegExp(`(?:^|: )(?:you |we )?${COMMAND}`, "i"), 4],
  [
    /\b(?:must(?:n['’]t)?(?![-\w])|shall not|(?:should|may|can) never|under no circumstances|(?:is|are|strictly) (?:forbidden|prohibited|banned|mandatory|not (?:allowed|permitted)))/i,
    3.5,
  ],
  [
    /必[须須]|禁止|[严嚴]禁|不得|不[准许許]|[务務]必|切勿|[请請]勿|[绝絕][对對]?不|一律|不要|必ず|しないこと|してはいけ|てはならな|ないでください|반드시|금지|하지 마/,
    3.5,
  ],
  [
    /\b(?:nunca|jamás|jamais|niemals|prohibido|proibido|interdit|verboten|obligatori[oa]|obrigatóri[oa])\b|никогда|запрещ|обязательно/i,
    3.5,
  ],
  [new RegExp(`${CLAUSE}${COMMAND}`, "i"), 3],
  [new RegExp(`^no ${NOT_A_BAN}|^ask (?:first|before)|\\bshould (?:always|not)\\b`, "i"), 3],
  [
    /^(?!.*\b(?:if|no|not|only|as|when|where|the)\b.{0,14}requir).*\b(?:(?:is|are|\d\S*) required|(?:fixes|changes|features|prs|commits) (?:requires?|needs?))\b/i,
    2.5,
  ],
  [/(?<!\bnot? ).{4} (?:required|mandatory) (?:for|on|in) (?:all|every)\b/i, 2.5],
  [/只能|不能|不可(?![以能用变變])|始[终終]|^(?:use )?only (?:use|do|run|edit|commit|add)\b|^use only\b/i, 2.5],
  [/^(?:make sure|ensure)\b|^run .{1,80} before (?:commit|push|submit|open|finish|every|each)/i, 2],
];

/** A label or capitals by which the writer stresses a rule. */
export const STRESSED =
  /\b(?:NEVER|ALWAYS|MUST|DO NOT|DON['’]T|CRITICAL|IMPORTANT|MANDATORY|FORBIDDEN)\b|^(?:Critical|Important|重要)[:：]/;

/** Everything listed under such a heading binds, however it is worded. */
export const BINDING_HEADING =
  /\b(?:(?:hard|critical|golden|strict|absolute|mandatory|core|important) (?:rules?|constraints?|requirements)|constraints|non-negotiables?|must[- ]follow|guardrails|invariants)\b|硬性|[铁鐵]律|[红紅][线線]|[约約]束|必[须須]遵守/i;
export const RULES_HEADING =
  /\b(?:rules?|boundaries|critical|important|security|safety|polic(?:y|ies))\b|[规規][则則]|ルール/i;
export const STYLE_HEADING =
  /\b(?:style|conventions?|preferences?|guidelines?|standards?|naming|formatting|principles?|practices)\b|[规規][范範]|[风風]格|[约約]定|偏好|規約/i;
/** Under such a heading a bare "Two-space indent" is a preference. */
export const TASTE_HEADING = /\b(?:style|conventions|preferences|naming)\b|[风風]格|偏好|命名/i;
/** Such sections describe the code, so a "must" in them is seldom meant for the reader. */
export const DESCRIBING_HEADING =
  /\b(?:architecture|structure|layout|overview|examples?|troubleshooting|prerequisites)\b|架[构構]|[结結][构構]/i;

/** Such sections report how things stand: "No offline mode" there forbids nothing. */
export const REPORTING_HEADING =
  /\b(?:(?:known|current|open) (?:issues|problems|gaps|state)|limitations|status|todos?|roadmap|(?:key|core|main) features|benefits|changelog|recent changes|stack)\b|^features|已知[问問][题題]|待[办辦]|功能特[性点點]/i;
/** Under such a heading, constraints are those of a table. */
export const DATA_HEADING = /^(?:database|schema|tables?|data models?)(?: schema)?$/i;

export const PREFERRING =
  /\bprefer(?:red|ably)?\b|(?:^|[:;,] )(?:avoid|favou?r)\b|\b(?:instead of|rather than|(?:where|when|if) possible)\b|[优優]先|[尽盡儘]量|避免|建[议議]|推奨/i;
export const ADVISING =
  /(?:^|: )(?:use|keep|follow|write|name|add|put|place|include|run|sign|document|sort|wrap|provide|default to)\b|\bshould\b|\b(?:camelCase|snake_case|kebab-case|PascalCase)\b|使用|采用|採用|保持|遵循/i;

/** Headings and lead-ins whose items mean nothing, or the opposite, without them. */
export const LEADS: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:you |agents? |claude )?(?:(?:must|should) (?:not|never)(?: do)?|never(?: do(?: this| these)?)?|do not(?: do)?|don['’]?ts?(?: do(?: this)?)?|(?:what|things) (?:not to|to never) do|(?:forbidden|prohibited)(?: \w+)?|not allowed)(?: the following)?$/i,
    "Never: ",
  ],
  [/^(?:禁止(?:事[项項]|行[为為])?|[严嚴]禁|不要)$/, "禁止："],
  [/^(?:you )?(?:must(?: always| do)?|always(?: do)?)$/i, "Always: "],
  [/^ask (?:first|before\b.*)$/i, "Ask first: "],
  [/^(?:avoid|(?:\w+ ){1,2}to avoid|anti-?patterns|bad|common mistakes)$/i, "Avoid: "],
];

export const ALREADY_NEGATIVE = /^(?:never|do not|don['’]t|no|avoid)\b|^(?:禁止|不|[严嚴]禁)/i;
/** A condition or a command, which holds for each item of the list under it. */
export const GOVERNING_LEAD =
  /^(?:when|if|for|before|after|in|while)\b|\b(?:never|not|don['’]t|must|always|avoid)\b|必[须須]|禁止|不[要得]/i;
/** The sentence leans on the one before it. */
export const LEANS_BACK =
  /^(?:it|its|this|that|these|those|they|both|otherwise|instead|so|then)\b|^(?:\S+ ){1,4}(?:it|them|this|these|those)\b|^[这這它否]/i;
