import { BULLET } from "../text/markdown.ts";
import { isJust, opensWith, worded } from "./phrases.ts";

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

/** What a template asks for, or what a page says of itself. */
export function isBoilerplate(text: string): boolean {
  const forms = [
    /^(?:_[^_]+_|\*[^*]+\*|\{[^}]*\}|\[[^\]]{4,}\])$|^last updated: [\d :/.-]+$/i,
    worded`^(?:[^:：]{1,40}[:：] ?)?[(（]${"example"}.*[)）]$`,
    worded`^(?:\[ \]|[^:：]{1,40}[:：])? ?${"noValue"}?\.?$`,
  ];
  return forms.some((form) => form.test(text)) || opensWith(text, "aboutItself");
}
