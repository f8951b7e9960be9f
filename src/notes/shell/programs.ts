// What tells a command from prose where no backticks do, and the spellings of one command.

const wordsOf = (words: string): string[] => words.split(/\s+/);

/** Their first operand says what they do. */
const WITH_SUBCOMMANDS = wordsOf(`npm pnpm yarn bun deno npx bunx uv uvx pip pipx pipenv poetry pdm hatch conda mamba
  git gh glab jj hg svn docker docker-compose podman kubectl helm kustomize minikube terraform tofu terragrunt pulumi cdk
  aws gcloud gsutil az fly flyctl heroku vercel netlify wrangler firebase supabase serverless cargo rustup go dotnet
  swift flutter dart mix bundle gem rails composer artisan prisma drizzle-kit alembic django-admin nx turbo lerna next
  vite expo eas ng playwright cypress pre-commit ruff biome brew apt apt-get dnf yum pacman nix mise asdf nvm systemctl
  vagrant bazel zig pod fastlane adb dbt`);
/** Their operands are targets, in any order. */
const WITH_TARGETS = wordsOf("make just task rake gradle gradlew mvn mvnw sbt");
const WITH_FILES =
  wordsOf(`node python ruby php tsx ts-node tsc eslint prettier jest vitest mocha webpack pytest tox nox
  mypy pyright black flake8 pylint rspec rubocop phpunit gofmt golangci-lint cmake ctest xcodebuild ansible-playbook psql
  mysql sqlite3 redis-cli mongosh curl wget ssh scp rsync rm mv cp chmod chown kill pkill killall sudo sed awk grep find cat sleep`);
/** These are words of everyday prose too. */
const EVERYDAY = wordsOf(
  "go make just task next fly mix bundle gem swift dart pod black node kill find cat sleep rails",
);
/** With one of these after it, an everyday word is a program. */
const USUAL_VERBS = wordsOf(
  "test build run install clean dist deploy release lint check dev exec get mod generate vet fmt update",
);
/** After one of these, a further word belongs to the command. */
const GROUPS =
  wordsOf(`run exec task compose migrate db stash submodule worktree remote mod pip tool system volume image
  container cache audit state pr issue repo release workflow auth s3 delete rollout ef database artisan manage.py`);

const KNOWN = new Set([...WITH_SUBCOMMANDS, ...WITH_TARGETS, ...WITH_FILES]);
const SCRIPT = /^\.\/[\w./-]+$|^(?:bin|scripts?)\/[\w./-]+$|^[\w./-]+\.(?:sh|bash|ps1)$|^manage\.py$/;
const VERSION_OR_EXTENSION = /(?<=^python|^pip)[\d.]+$|(?<=.)@.*|\.(?:exe|cmd|bat)$/;

/** They run a script of the package with or without `run`. */
export const PACKAGE_MANAGERS = wordsOf("npm pnpm yarn bun");
/** Conda is not among them: a project may activate it and install with another. */
export const PYTHON_INSTALLERS = wordsOf("pip poetry uv pipenv pdm");
/** Their first operand can be a program, as in `pnpm vitest` or `sh deploy.sh`. */
export const LAUNCHERS = wordsOf("pnpm yarn bun sh bash zsh node tsx python php xargs");
/** By the program, or `*` for any. */
const SHORT_FORMS: Record<string, string> = {
  "git -f": "--force",
  "npm -f": "--force",
  "* i": "install",
  "npm t": "test",
  "git -a": "--all",
  "git -s": "--signoff",
  "docker -v": "--volumes",
  "npm -g": "--global",
  "rm -R": "--recursive",
  "rm -r": "--recursive",
};

/** Without its folder, version and extension. */
export function programNamed(word: string): string {
  return word.slice(word.lastIndexOf("/") + 1).replace(VERSION_OR_EXTENSION, "");
}

export function longFormOf(program: string, word: string): string {
  return SHORT_FORMS[`${program} ${word}`] ?? SHORT_FORMS[`* ${word}`] ?? word;
}

/** A call that has this word has one of these. A short flag may be in a cluster, so its program stands for it. */
export function signsOf(word: string): string[] {
  const short = Object.entries(SHORT_FORMS).flatMap(([key, long]) => {
    const [program = "", form = ""] = key.split(" ");
    return long === word ? [form.startsWith("-") ? program : form] : [];
  });
  const versions = [`${word}2`, `${word}3`].filter((versioned) => programNamed(versioned) === word);
  return [word, ...short, ...versions];
}

export function isProgram(word: string): boolean {
  return KNOWN.has(word.replace(VERSION_OR_EXTENSION, "")) || SCRIPT.test(word);
}

export function hasSubcommands(program: string): boolean {
  return WITH_SUBCOMMANDS.includes(program);
}

/** Whether a plain word that follows this one is part of the command. */
export function takesWord(word: string): boolean {
  return [WITH_SUBCOMMANDS, WITH_TARGETS, GROUPS].some((list) => list.includes(programNamed(word)));
}

/** Whether these words may as well be prose, as "make sure" and "bundle size" are. */
export function mayBeProse([program = "", next = ""]: string[]): boolean {
  return EVERYDAY.includes(program) && !USUAL_VERBS.includes(next) && !/^-|:/.test(next);
}

/** The programs that a project does not use if it uses this one. */
export function rivalsOf(program: string): string[] {
  return ([PACKAGE_MANAGERS, PYTHON_INSTALLERS].find((group) => group.includes(program)) ?? []).filter(
    (other) => other !== program,
  );
}
