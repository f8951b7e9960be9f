import { BULLET } from "../text/markdown.ts";

const NOTHING =
  /^(?:none|n\/a|tbd|todo|unknown|not specified|none (?:yet|identified|specified yet)|[无無]|暂无|なし|\.\.\.|…|-)?\.?$/i;
const NOTHING_YET =
  /^[(（](?:none|no |nothing|not (?:yet|set|started|specified)|empty|initial setup|暂无|尚无|尚無)[^\n]*[)）]$/i;

/** Text that only says that there is nothing here, such as "(none yet)" or "**Stack**: TBD". */
export function isPlaceholder(text: string): boolean {
  const value = text
    .replace(BULLET, "")
    .replace(/^\*\*[^*]+\*\*[:：]?/, "")
    .replace(/[_*`]/g, "")
    .trim();
  return NOTHING.test(value) || NOTHING_YET.test(value);
}
