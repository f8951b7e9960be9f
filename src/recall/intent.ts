// What a prompt is after, as far as its wording tells. Plain phrases where they will do: a hook pays for every regex
// that it compiles, so each has a cue, without which it is not tried.
import { comparable } from "../text/strings.ts";
import { termsOf } from "./query.ts";

interface Wording {
  /** Whole words, apart by commas. */
  phrases: string;
  /** Of scripts without spaces, apart by spaces. */
  signs?: string;
  patterns?: [cue: string, pattern: RegExp][];
}

const PAST: Wording = {
  phrases: `previously, originally, formerly, historically, back then, in the past, last time, last session, history of,
    earlier session, previous session, previous decision, previous approach, previous attempt, earlier attempt,
    we used to, i used to, it used to, they used to, this used to, why did we, why did i, why did they, why have we, why was,
    why were, when did, what changed, what has changed, what happened, what did we, how did we, where did we, did we ever,
    did we use, did we already, have we ever, have we already, have we seen, have we hit, have we had, have we tried`,
  signs: `上次 此前 当初 當初 曾经 曾經 原来的 原來的 历史上 历史原因 歷史上 为什么改 为什么换 為什麼改 為什麼換 前回 経緯 예전 이전에 지난번`,
  patterns: [
    ["before", /\b(?:wh\w+|how|did|have)\b[^.?!\n]{0,60}\bbefore(?= ?(?:[?.!,]|$|that\b|this\b|we (?:\w+ed|went)\b))/],
    [" did ", /\bwh(?:ich|at) \w+ did we\b|\bwhy did [^.?!\n]{1,40} (?:change|switch|move)\b/],
    // After a verb, 之前 means "before doing".
    ["前", /(?:^|[\s，。？我们們你和跟像比按照与與续續])[之以]前|[之以]前[的是用有]/],
  ],
};

const CONTINUITY: Wording = {
  phrases: `as before, like before, as usual, as we did, like we did, consistent, consistency, consistently, we agreed,
    we decided, we discussed, we settled, don t break, dont break, do not break, without breaking, same way as, same way we,
    same approach as, same pattern as, our convention, our conventions, our rules, existing behavior, existing behaviour,
    existing conventions, carryover, project memory, your memory, use memory, check memory, our notes, your notes`,
  signs: "之前 沿用 保持一致 不要破坏 不要破壞 照旧 照舊 记忆",
};

/** What a rule or field means, state flow, a contract, business meaning, an agent's behaviour, or a fault that is back. */
const MEANING: Wording = {
  phrases: `meaning, semantics, redefine, state flow, state machine, state transition, state transitions, status flow,
    status transition, status transitions, contract, contracts, business rule, business rules, business logic, field mapping,
    field mappings, breaking change, agent behavior, agent behaviour, regression, regressed, broken again, failing again,
    fails again, happening again, back again`,
  signs: "含义 含義 语义 語義 状态流 狀態流 状态机 契约 契約 业务规则 業務規則 字段映射",
  patterns: [[" mean", /\bwhat\b[^.?!\n]{1,60}\bmeans?\b/]],
};

const OVERTURN: Wording = {
  phrases: `why, replace, remove, drop, revert, undo, relax, loosen, lift, overturn, rethink, reconsider, get rid of,
    go back to, switch back, switch from, switch to`,
  signs: "改回 去掉 取消 回滚 回滾 为什么 為什麼",
  patterns: [["change ", /\bchange (?:\w+ ){1,4}(?:rule|policy)\b/]],
};

const TIDYING: Wording = { phrases: "fix, correct, tidy, clean, adjust" };
const SURFACE: Wording = { phrases: "spelling, grammar, whitespace, indentation, formatting, spacing" };
const TRIVIAL: Wording = {
  phrases: `typo, typos, misspelled, misspelt, misspelling, reindent, reformat, format this file, format the file,
    format the code, format this code, run prettier, run the formatter`,
  signs: "错别字 錯別字 拼写 拼寫 格式化代码 格式化一下 缩进 縮排",
};
const FURTHER_WORK: Wording = {
  phrases: "and, then, also, because, why, breaks, fails, crashes, implement, tolerant, tolerance",
  signs: "然后 并且",
};
const AT_HAND: Wording = { phrases: "it, this, that, these, those, them, here, again, the other, the rest" };

const TRIVIAL_LENGTH = 140;
const FOLLOW_UP_WORDS = 8;

function has(text: string, { phrases, signs = "", patterns = [] }: Wording): boolean {
  const head = text.slice(0, 2000).toLowerCase().trim();
  const words = ` ${comparable(head)} `;
  return (
    phrases.split(",").some((phrase) => words.includes(` ${phrase.trim()} `)) ||
    signs.split(" ").some((sign) => sign !== "" && head.includes(sign)) ||
    patterns.some(([cue, pattern]) => head.includes(cue) && pattern.test(head))
  );
}

export function asksAboutPast(text: string): boolean {
  return has(text, PAST);
}

/** Whether the user points at earlier work, at consistency or at memory itself. */
export function pointsBack(text: string): boolean {
  return has(text, CONTINUITY) || asksAboutPast(text);
}

/** Whether a task risks undoing or redoing something that history would explain. */
export function touchesMeaning(text: string): boolean {
  return has(text, MEANING);
}

/** Whether a task questions a rule, so that the reason for the rule matters. */
export function questionsRule(text: string): boolean {
  return has(text, OVERTURN);
}

/** Whether it asks for nothing but a typo or formatting to be put right. */
export function isTrivialEdit(text: string): boolean {
  if (text.length > TRIVIAL_LENGTH) return false;
  return (has(text, TRIVIAL) || (has(text, SURFACE) && has(text, TIDYING))) && !has(text, FURTHER_WORK);
}

/** Whether a short prompt only acts on what is under way, like "tidy this up" or "run the tests". */
export function isFollowUp(text: string): boolean {
  const words = comparable(text.slice(0, TRIVIAL_LENGTH)).split(" ");
  const isBare = words.length <= 5 && words.slice(1, 3).includes("the");
  if (words.length > FOLLOW_UP_WORDS || !(isBare || has(text, AT_HAND))) return false;
  return termsOf(text).every(({ sort }) => sort !== "specific");
}

const POINTING_WORDS =
  /\b(?:last (?:time|session)|previously|originally|used to|as usual|in the past|consisten(?:t|cy|tly)|(?:don'?t|do not|without) break(?:ing)?|agreed|discussed|decided)\b|之前|上次|以前|沿用|保持一致|不要破[坏壞]/gi;

/** Without the words that only point back, which no note has to match. */
export function subjectOf(text: string): string {
  return pointsBack(text) ? text.replace(POINTING_WORDS, " ") : text;
}
