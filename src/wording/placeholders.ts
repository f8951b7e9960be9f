import { BULLET } from "../text/markdown.ts";
import { isJust, opensWith } from "./phrases.ts";

/** Text that only says that there is nothing here, such as "(none yet)" or "**Stack**: TBD". */
export function isPlaceholder(text: string): boolean {
  const value = text
    .replace(BULLET, "")
    .replace(/^\*\*[^*]+\*\*[:：]?/, "")
    .replace(/[_*`]/g, "")
    .trim();
  if (/^[(（].*[)）]$/.test(value)) return opensWith(value.slice(1), "nothingYet");
  return /^(?:\.{3}|…|-)?\.?$/.test(value) || isJust(value.replace(/\.$/, ""), "nothing");
}
