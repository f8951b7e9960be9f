// What a prompt is after, as far as its wording tells.
import { comparable } from "../store/text.ts";
import { termsOf } from "./query.ts";

const PAST = [
  /\b(?:what|which|where|when|how|why|who)\b[^.?!\n]{0,60}\b(?:before(?= ?(?:[?.!,]|$|that\b|this\b|we (?:\w+ed|went)\b))|previously|originally|formerly|back then|at first)/,
  /\b(?:why|when) (?:did|have|had) (?:we|you|i|they|th(?:is|at)|it|the team)\b|\bwhy (?:was|were)\b|\bwhat (?:has |had )?(?:changed|happened)\b/,
  /\b(?:what|how|which \w+) did (?:we|you|i)\b|\b(?:did|have) (?:we|you|i) (?:ever|already|once|use to)\b|\bhave (?:we|you|i) (?:seen|hit|had|tried)\b/,
  /\b(?:we|you|i|it|they|this|that) used to\b|\blast (?:time|session)\b|\bin the past\b|\bhistory of\b|\bhistorically\b|\bpreviously\b|\b(?:previous|earlier|former) (?:session|decision|approach|design|choice|attempt)/,
  /之前|上次|以前|此前|原来|原來|当初|當初|曾经|曾經|历史|歷史|为什么(?:改|换|不再)|為什麼(?:改|換|不再)|前回|経緯|예전|이전에|지난번/,
];

const CONTINUITY =
  /\b(?:as|like) (?:before|usual|last time|we (?:did|do|agreed|discussed|decided))\b|\bconsisten(?:t|cy|tly)\b|\b(?:we|you) (?:agreed|decided|discussed|settled)\b|\b(?:don'?t|do not|without) break|\bsame (?:way|approach|pattern) (?:as|we)\b|\b(?:our|existing|usual) (?:conventions?|rules?|behaviou?r)\b|沿用|保持一致|不要破[坏壞]|照旧|照舊/;

const MEMORY =
  /\bcarryover\b|\b(?:project|your|our|use|check|from|load) (?:memory|notes)\b(?! (?:leak|usage|limit))|记忆|記憶/;

/** What a rule or field means, state flow, a contract, business meaning or an agent's behaviour. */
const MEANING =
  /\b(?:meaning|semantics?|redefin\w+|state (?:flow|machine|transitions?)|status (?:flow|transitions?)|contracts?|business (?:rules?|logic)|field mappings?|breaking change|agent behaviou?r|regress(?:ion|ed)|(?:broken|failing|fails|happening|back) again)\b|\bwhat does\b[^.?!\n]{1,60}\bmean\b|含义|含義|语义|語義|状态流|狀態流|状态机|契约|契約|业务规则|業務規則|字段映射/;

const TRIVIAL = [
  /\b(?:typos?|misspel\w+|re-?indent|re-?format)\b|错别字|錯別字|拼写|拼寫|格式化|缩进|縮排/,
  /\b(?:fix|correct|tidy|clean|adjust)\b.{0,20}\b(?:spelling|grammar|whitespace|indentation|formatting|spacing)\b/,
  /^(?:please )?(?:format (?:th(?:is|e|ese) (?:files?|code)|\S+\.\w+)|run (?:prettier|the formatter))/,
];
const FURTHER_WORK = /\b(?:and|then|also|because|why|breaks?|fails?|crash\w*|pars\w+|implement)\b|然后|并且/;
const TRIVIAL_LENGTH = 140;

const headOf = (text: string): string => text.slice(0, 2000).toLowerCase().trim();

export function asksAboutPast(text: string): boolean {
  const head = headOf(text);
  return PAST.some((phrase) => phrase.test(head));
}

/** Whether the user points at earlier work, at consistency or at memory itself. */
export function pointsBack(text: string): boolean {
  return CONTINUITY.test(headOf(text)) || asksAboutMemory(text) || asksAboutPast(text);
}

export function asksAboutMemory(text: string): boolean {
  return MEMORY.test(headOf(text));
}

/** Whether a task risks undoing or redoing something that history would explain. */
export function touchesMeaning(text: string): boolean {
  return MEANING.test(headOf(text));
}

/** Whether it asks for nothing but a typo or formatting to be put right. */
export function isTrivialEdit(text: string): boolean {
  return (
    text.length <= TRIVIAL_LENGTH && TRIVIAL.some((edit) => edit.test(headOf(text))) && !FURTHER_WORK.test(headOf(text))
  );
}

const FOLLOW_UP =
  /\b(?:it|th(?:is|at|ese|ose|em)|here|again|the (?:other|rest))\b|^(?:\w+ ){1,2}(?:up )?the \w+(?: \w+)?$/;
const FOLLOW_UP_WORDS = 8;

/** Whether a short prompt only acts on what is under way, like "split it into two functions" or "run the linter". */
export function isFollowUp(text: string): boolean {
  const words = comparable(headOf(text));
  if (words.split(" ").length > FOLLOW_UP_WORDS || !FOLLOW_UP.test(words)) return false;
  return termsOf(words).every(({ sort }) => sort !== "specific");
}

const POINTING_WORDS =
  /\b(?:last (?:time|session)|previously|originally|used to|as usual|in the past|consisten(?:t|cy|tly)|(?:don'?t|do not|without) break(?:ing)?|(?:agreed|discussed|decided)(?: on)?)\b|之前|上次|以前|沿用|保持一致|不要破[坏壞]/gi;

/** Without the words that only point back, which no note has to match. */
export function subjectOf(text: string): string {
  return text.replace(POINTING_WORDS, " ");
}

const OVERTURN =
  /\b(?:replace|remove|drop|revert|undo|relax|loosen|lift|overturn|rethink|reconsider|get rid of|go back to|switch (?:back|from|to)|change (?:the|our|this|that)(?: \w+){0,3} (?:rule|policy)|why)\b|改回|去掉|取消|回滚|回滾|为什么|為什麼/;

/** Whether a task questions a rule, so that the reason for the rule matters. */
export function questionsRule(text: string): boolean {
  return OVERTURN.test(headOf(text));
}
