// What can come before the program that matters, such as `npx`, `uv run` or `docker compose exec app`.

interface Wrapper {
  commands: string[];
  /** Its flags that take the next word. */
  valueFlags?: string;
  /** How many words stand between its flags and the program, such as a container's name. */
  operands?: number;
  /** The program follows this word, whatever comes before it. */
  after?: string[];
}

const WRAPPERS: Wrapper[] = [
  { commands: ["if", "then", "else", "do", "!", "time", "exec", "nohup", "stdbuf", "xcrun", "xvfb-run", "cross-env"] },
  { commands: ["sudo", "env", "nice"], valueFlags: "-u -n" },
  { commands: ["timeout", "gtimeout"], valueFlags: "-k -s", operands: 1 },
  { commands: ["npx", "bunx", "bun x", "uvx", "pipx run"], valueFlags: "-p --package --from --with" },
  { commands: ["npm exec", "pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx", "corepack", "c8", "nyc"] },
  {
    commands: ["uv", "poetry", "pipenv", "pdm", "hatch", "rye", "pixi", "conda", "micromamba", "devbox"].map(
      (tool) => `${tool} run`,
    ),
    valueFlags: "--with --group --extra --python --package --project --directory --env-file -n -p -e",
  },
  { commands: ["python", "py", "coverage run"].map((program) => `${program} -m`) },
  { commands: ["bundle exec", "composer exec", "ddev exec", "sail", "fvm", "go tool", "swift run"] },
  { commands: ["rtk test", "rtk lint", "rtk err", "rtk proxy", "rtk"] },
  { commands: ["nix develop", "nix shell"], after: ["-c", "--command"] },
  { commands: ["mise exec", "dotenv", "dotenvx run", "doppler run", "op run", "kubectl exec"], after: ["--"] },
  {
    commands: ["docker", "podman", "docker compose", "docker-compose"].flatMap((tool) => [
      `${tool} run`,
      `${tool} exec`,
    ]),
    valueFlags: "-e --env --env-file -v --volume --mount -w --workdir -u --user -p --name --network --platform",
    operands: 1,
  },
];

const MOST_WRAPPERS = 12;
/** These stand between `docker compose` and its verb. */
const COMPOSE_OPTIONS = /(?<=^docker[ -]compose)(?: (?:-f|--file|-p|--profile|--env-file) \S+)+/;

export function unwrapped(words: string[], depth = 0): string[] {
  const start = depth < MOST_WRAPPERS ? programStart(words) : 0;
  return start > 0 ? unwrapped(words.slice(start), depth + 1) : words;
}

function programStart(words: string[]): number {
  if (/^\w+=/.test(words[0] ?? "")) return 1;
  const opening = `${words.slice(0, 12).join(" ")} `
    .replace(/^\S*\//, "")
    .replace(/^python[\d.]*(?:\.?exe)?/, "python");
  const options = opening.startsWith("docker") ? (COMPOSE_OPTIONS.exec(opening)?.[0] ?? "") : "";
  const line = opening.replace(options, "");
  for (const { commands, valueFlags = "", operands = 0, after } of WRAPPERS) {
    const command = commands.find((one) => line.startsWith(one) && line[one.length] === " ");
    if (!command) continue;
    if (after) return words.findIndex((word) => after.includes(word)) + 1;
    let start = `${command}${options}`.split(" ").length;
    while (words[start]?.startsWith("-")) start += valueFlags.split(" ").includes(words[start] ?? "") ? 2 : 1;
    return start + operands;
  }
  return 0;
}
