// A PowerShell command line, as the sh line that would run the same programs. Hosts do not always tell which shell a
// tool is, so the line itself must: one that has none of these signs reads the same in both.

/** A quote after a backslash opens nothing. */
const QUOTED = /\\["']|"(?:\\.|[^"\\])*"|'[^']*'/g;
const CMDLET =
  /(?:^|[;|({\n]|&&) *(?:Set|Push|Pop|Get|Select|Out|Write|Remove|New|Test|Tee|Start|Where|ForEach)-[A-Z][a-z]/;
const VARIABLE = /\$(?:env:|LASTEXITCODE\b|null\b)|\bif \(\$\?\)/i;
/** Outside quotes, sh has no use for a backslash between two names. */
const WINDOWS_PATH = /[\w.:]\\\.?\w[\w.]/;
const CALL_OPERATOR = /(?<=^|[;\n]|&&) ?& +/g;
const SIGNS = [CMDLET, VARIABLE, WINDOWS_PATH, CALL_OPERATOR];

const STOP_ON_FAILURE =
  /[;\n]\s*if \((?:\$LASTEXITCODE(?: -ne 0)?|(?:-not |!)\$\?)\) ?\{ ?(?:exit|throw)\b[^{}]*\}[; \t]*/gi;
const GO_ON_SUCCESS = /[;\n]\s*if \((?:\$LASTEXITCODE -eq 0|\$\?)\) ?\{([^{}]*)\}(?!\s*else)/gi;
/** Double quotes, in which a backtick escapes; single quotes; or a backslash outside them. */
const STRING_OR_BACKSLASH = /"(?:`.|[^"`])*"|'[^']*'|\\/g;

/** In this order. */
const REWRITES: [RegExp, string][] = [
  [/`\r?\n/g, " "],
  [CALL_OPERATOR, " "],
  [STOP_ON_FAILURE, " && "],
  [GO_ON_SUCCESS, " && $1"],
  [/(?:&&|[;\n]\s*exit \$LASTEXITCODE;?)\s*$/i, ""],
  [/\$env:(\w+) ?= ?/gi, "export $1="],
  [/\*>/g, "2>&1 >"],
  [/> ?\$null\b/gi, ">/dev/null"],
  [/\| ?Out-Null\b/gi, ">/dev/null"],
  [/\| ?Out-(?:String|Host)\b(?: -Stream| -Width \d+)*/gi, "| cat"],
  [/\| ?Select(?:-Object)? -Last /gi, "| tail -n "],
  [/\| ?Select(?:-Object)? -First /gi, "| head -n "],
  [/\b(?:Set|Push)-Location(?: -(?:Literal)?Path)?/gi, "cd"],
  [/\bTee-Object(?: -FilePath)?/gi, "tee"],
  [/\bSelect-String(?: -Pattern)?/gi, "grep -iE"],
  [/\bGet-Content\b/gi, "cat"],
  [/\b(?:Get-(?:ChildItem|Item|Location|Command)|Test-Path)\b/gi, "ls"],
  [/\bWrite-(?:Host|Output)\b/gi, "echo"],
  [/\bRemove-Item\b/gi, "rm"],
  [/\bNew-Item\b/gi, "touch"],
  [/\bStart-Sleep\b/gi, "sleep"],
];

export function asShLine(line: string): string {
  // This spares most lines the patterns below.
  if (!/[$\\]|-[A-Z][a-z]|& +["'.]/.test(line)) return line;
  const bare = line.replace(QUOTED, '""');
  if (!SIGNS.some((sign) => bare.search(sign) >= 0)) return line;

  // Quoted text is set aside, so that a commit message or a pattern is never rewritten.
  const strings: string[] = [];
  const masked = line.replace(STRING_OR_BACKSLASH, (found) =>
    found === "\\" ? "/" : `\0${strings.push(found) - 1}\0`,
  );
  const rewritten = REWRITES.reduce((text, [written, inSh]) => text.replace(written, inSh), masked);
  return rewritten
    .split("\0")
    .map((part, index) => (index % 2 === 0 ? part : asShString(strings[Number(part)] ?? "")))
    .join("");
}

function asShString(quoted: string): string {
  if (/^["'](?:[A-Za-z]:|\.{1,2})\\/.test(quoted)) return quoted.replaceAll("\\", "/");
  return quoted.startsWith('"') ? quoted.replace(/\\(?=["\\])/g, "\\\\").replaceAll('`"', '\\"') : quoted;
}
