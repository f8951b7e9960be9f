// Every state file, damaged in every way.
import { readFileSync, rmSync } from "node:fs";
import { Project } from "./project.ts";
import type { Trial } from "./trial.ts";

const ODD_VALUES = [null, 7, "x", [], {}, [null], true];

/** Nothing stands for a deleted file. */
const DAMAGES: Record<string, (bytes: Buffer, trial: Trial) => Buffer | undefined> = {
  emptied: () => Buffer.of(),
  truncated: (bytes, trial) => bytes.subarray(0, trial.below(bytes.length)),
  garbled: (bytes, trial) => Buffer.from(bytes.map((byte) => (trial.below(40) === 0 ? trial.below(256) : byte))),
  zeroed: (bytes) => Buffer.alloc(bytes.length),
  "given values of the wrong type": (bytes, trial) => {
    const odd = (key: string, value: unknown) =>
      key && trial.below(12) === 0 ? ODD_VALUES[trial.below(ODD_VALUES.length)] : value;
    return /^[[{]/.test(bytes.toString()) ? Buffer.from(JSON.stringify(JSON.parse(bytes.toString()), odd)) : undefined;
  },
};

/** Each kind by its path without the ids in it. The user's own Markdown is no state. */
function stateFiles({ box }: Project): Map<string, string[]> {
  const names = Object.keys(box.snapshot("~/.carryover")).filter((name) => !name.endsWith(".md"));
  const kinds = new Map([["consent", [".git/carryover.json"]]]);
  for (const name of names) {
    const kind = name.replace(/.*\/state\/|projects\/[^/]+/, "").replace(/s-\w{6}|\w+(?=\.notes|\.words)/, "ID");
    kinds.set(kind, [...(kinds.get(kind) ?? []), `~/.carryover/${name}`]);
  }
  return kinds;
}

async function livedIn(trial: Trial): Promise<Project> {
  const project = new Project(trial);
  const { session } = await project.play();
  await project.hook("prompt", session, {}, { prompt: "Why does the ledger round down?" });
  const { stdout } = await project.cli(["save", "user", "Likes tabs", "--json"]);
  await project.cli(["forget", JSON.parse(stdout).id]);
  return project;
}

export async function damagedState(trial: Trial): Promise<void> {
  let project = await livedIn(trial);
  const cases = Object.keys(DAMAGES).flatMap((how) => [...stateFiles(project).keys()].map((kind) => [kind, how]));
  for (const [kind, how] of trial.some(cases, 2)) {
    trial.strike(`${kind} was ${how}`);
    for (const file of stateFiles(project).get(kind) ?? []) damage(project, file, how);
    // Without the user's consent the journal goes on in their home, until they run init again.
    if (kind === "consent") await project.cli(["init"]);
    await project.checkHealed();
    if (!trial.quick && kind === cases.at(-1)[0]) project = await livedIn(trial);
  }
}

function damage({ box, trial }: Project, file: string, how: string): void {
  const bytes = DAMAGES[how](readFileSync(box.path(file)), trial);
  if (bytes) box.write(file, bytes);
  else rmSync(box.path(file));
}
