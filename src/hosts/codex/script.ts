// Most models call tools from JavaScript. It is never run here: a call is understood if its argument is written out.
import { parseObject } from "../../store/read-lines.ts";

const STRING = /"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'|`(?:[^`\\]|\\[^])*`/;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//;
const TOKEN = new RegExp(`${STRING.source}|${COMMENT.source}|[\\w$.]+|\\S`, "g");
const ESCAPE = /\\(?:u([\da-f]{4})|([^]))/gi;
const ESCAPED: Record<string, string> = { n: "\n", t: "\t", r: "\r", "\n": "" };
const DEPTHS: Record<string, number> = { "(": 1, ")": -1 };
const MOST_CALLS = 30;

/** `input` is missing where the script works it out. */
export function callsInScript(script: string): { name: string; input?: unknown }[] {
  if (!script.includes("tools.")) return [];
  const tokens = (script.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  const starts = tokens.flatMap((token, at) => (token.startsWith("tools.") && tokens[at + 1] === "(" ? at : []));
  return starts.slice(0, MOST_CALLS).map((start) => {
    let end = start + 2;
    for (let depth = 1; depth > 0 && end < tokens.length; end++) depth += DEPTHS[tokens[end] ?? ""] ?? 0;
    return { name: tokens[start]?.slice("tools.".length) ?? "", input: valueOf(tokens.slice(start + 2, end - 1)) };
  });
}

function valueOf(tokens: string[]): unknown {
  const json = tokens.map((token, at) => {
    const next = tokens[at + 1] ?? "]";
    if (token.startsWith("`") && token.includes("${")) return token;
    if (/^["'`]./s.test(token)) return JSON.stringify(unescaped(token.slice(1, -1)));
    if (token === "," && "]}".includes(next)) return "";
    return next === ":" ? JSON.stringify(token) : token;
  });
  return parseObject(`{"value":${json.join("")}}`)?.value;
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_escape, code?: string, letter: string = "") =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPED[letter] ?? letter),
  );
}
