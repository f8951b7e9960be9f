// Paths as words of a command line.

const PLAIN_IN_SH = /^[\w/.:@+-]+$/;

/** From the spelling that most shells take to the one that fewest do. */
const WINDOWS_SPELLINGS = [
  { quote: "", breaksOn: /[^\p{L}\p{N}_/.:+-]/u },
  // PowerShell takes typographic quotes for plain ones. A `$` before a slash, as in a hidden share, is only itself.
  { quote: '"', breaksOn: /["“”„`]|\$(?!\/)/ },
  // cmd knows no single quotes.
  { quote: "'", breaksOn: /['‘’‚‛]/ },
];

function shWord(text: string): string {
  return PLAIN_IN_SH.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** For a POSIX shell. On Windows that shell is Git Bash, which takes forward slashes. */
export function shellPath(platform: NodeJS.Platform, path: string): string {
  return shWord(platform === "win32" ? path.replaceAll("\\", "/") : path);
}

/** One spelling for PowerShell, Git Bash and, if it can be, cmd. Nothing if the first two have none in common. */
export function windowsWord(path: string): string | undefined {
  const text = path.replaceAll("\\", "/");
  const spelling = WINDOWS_SPELLINGS.find(({ breaksOn }) => !breaksOn.test(text));
  return spelling && spelling.quote + text + spelling.quote;
}
