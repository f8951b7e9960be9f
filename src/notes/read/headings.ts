// What a heading says of the text under it, however its writer put it.
import type { Section } from "../../text/markdown.ts";

export const HEADINGS = {
  identity: /identity|identidade?|overview|about|[项項]目(?:身份|概|信息|資訊)|身[份分]|概要/i,
  constraint:
    /constraint|rules|invariant|non-?negotiable|guardrail|\bregras\b|\breglas\b|restri[cç]|pravidla|[约約]束|限制|[规規][则則]|制約|ルール/i,
  preference: /prefer[eê]nc|style|conven[tcç]|偏好|[惯慣]例|規約/i,
  pitfall: /pitfall|gotcha|lessons|caveat|armadilha|陷阱|踩坑|教[训訓]|落とし穴/i,
  active: /^\W*(?:active|ativ[ao]s|pitfalls$)|^活[跃躍]|^[当當]前/i,
  archive: /^\W*(?:archived?|resolved|arquiv\w+)\b|[归歸][档檔]|已解[决決]/i,
  state:
    /^\W*(?:(?:current|project) (?:state|status|focus|work|tasks?|phase|sprint|progress)|status|next steps|in progress|active work|todo|open (?:items|tasks))\b|^[当當]前(?:状态|狀態|[进進]度|工作)|^下一步|^待[办辦]/i,
  /** Of a page that says where the work stands: what is under way or still to do. */
  ahead:
    /current|active|focus|next|waiting|pending|block|todo|left|remaining|issue|error|status|ongoing|in progress|priorit|pointer|uncommitted|pitfall|not done|pr[oó]xim|atual|pendente|[当當現现]|下一|待|未完|次の|[残殘]|阻塞|[进進]行中|[问問][题題]/i,
  behind:
    /(?<!not )\b(?:done|completed?|recent(?:ly)?|logs?|changelog|history|what works|shipped|previous|conclu[ií]d\w+)\b|(?<![未待])完[成了]|最近|[历歷]史/i,
  /** It tells how to read the memory, which a briefed agent need not know. */
  manual: /memory (?:settings|layout)|authority order|table of contents|^contents$|[记記][忆憶](?:[设設]置|布局)/i,
  readingOrder: /next session|下次.{0,20}(?:[启啟][动動]|[开開]始)|pr[oó]xima sess/i,
};

/** A section with its own heading and those above it, the nearest first. The page's title is not among them. */
export interface Topic extends Section {
  trail: string[];
}

export function topicsOf(sections: Section[]): Topic[] {
  let above: Section[] = [];
  return sections.map((section, index) => {
    const isTitle = section.level === 0 || (section.level === 1 && index === 1);
    above = isTitle ? [] : [section, ...above.filter(({ level }) => level < section.level)];
    return { ...section, trail: above.map(({ heading }) => heading) };
  });
}

/** The first of these roles that the nearest telling heading has. */
export function roleOf<Role extends keyof typeof HEADINGS>(trail: string[], roles: readonly Role[]): Role | undefined {
  return trail.map((heading) => roles.find((role) => HEADINGS[role].test(heading))).find(Boolean);
}
