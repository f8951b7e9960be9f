// A team that saves, supersedes, edits and forgets on branches, and merges them where `merge=union` is ignored. What
// each merge should leave is kept beside it, and compared with what Carryover lists.
import { Sandbox } from "../../test/support/sandbox.ts";

export interface Outcome {
  /** How often each kind of step was taken. */
  steps: Record<string, number>;
  /** Conflicts in git, notes that were lost, revived or wrong, and errors of lint. */
  faults: string[];
}

interface Branch {
  name: string;
  /** The title that each note has once it is merged. Nothing for one that has ended. */
  changes: Map<string, string | undefined>;
  erased: string[];
}

const ENTRY_KINDS = ["constraint", "preference", "pitfall", "gotcha", "contract", "rule"];
const KINDS = [...ENTRY_KINDS, "decision", "pattern", "research", "runbook"];
const ACTIONS = ["save", "save", "save", "supersede", "edit", "edit", "retire", "forget", "edit the same"] as const;
const METHODS = ["merge", "rebase", "squash"] as const;
/** Changes go to the newest notes, so that they are often neighbours, and often not yet folded. */
const RECENT = 12;

export function simulateTeam(seed: number, people: number, merges: number): Outcome {
  const team = new Team(seed, people);
  for (let merged = 0; merged < merges && team.outcome.faults.length === 0;) merged += Number(team.takeTurn());
  team.finish();
  return team.outcome;
}

class Team {
  readonly outcome: Outcome = { steps: {}, faults: [] };
  private readonly people: Sandbox[];
  private readonly open = new Map<Sandbox, Branch>();
  /** What holds on the default branch. */
  private readonly titles = new Map<string, string>();
  private readonly entries = new Set<string>();
  /** Notes that two open branches have both edited, each with whether the first of them is merged. */
  private readonly contested = new Map<string, boolean>();
  private readonly erased: string[] = [];
  private serial = 0;

  constructor(
    private seed: number,
    people: number,
  ) {
    const founder = new Sandbox();
    founder.run("init");
    founder.commitAll();
    founder.git("clone", "-q", "--bare", ".", "../origin.git");
    this.people = Array.from({ length: people }, () => {
      const box = new Sandbox({ git: false });
      box.git("clone", "-q", founder.path("../origin.git"), ".");
      box.write(".git/info/attributes", "* merge=text\n");
      return box;
    });
  }

  /** Someone opens a branch, or merges the one that they have. True for a merge. */
  takeTurn(): boolean {
    const box = this.pick(this.people);
    const branch = this.open.get(box);
    box.git("checkout", "-q", "main");
    box.git("pull", "-q", "--ff-only");
    if (branch) this.merge(box, branch);
    else this.work(box);
    return branch !== undefined;
  }

  /** After a last fold, nothing is unfiled and no file has what was forgotten. */
  finish(): void {
    const box = this.pick(this.people);
    if (this.outcome.faults.length > 0) return;
    box.git("checkout", "-q", "main");
    box.git("pull", "-q", "--ff-only");
    box.cli(["lint", "--fix"]);
    this.compare(box);
    for (const [file, text] of Object.entries({ ...box.snapshot("memory"), ...box.snapshot("wiki") })) {
      const traces = this.erased.filter((word) => `${file} ${text}`.includes(word));
      if (traces.length > 0) this.outcome.faults.push(`${file} still has ${traces.join(", ")}`);
      if (/^unfiled.+md$/.test(file)) this.outcome.faults.push(`${file} was not folded`);
    }
    const { findings } = JSON.parse(box.cli(["lint", "--json"]).stdout);
    for (const { severity, message } of findings) if (severity === "error") this.outcome.faults.push(message);
  }

  private work(box: Sandbox): void {
    const branch: Branch = { name: `work-${++this.serial}`, changes: new Map(), erased: [] };
    this.open.set(box, branch);
    box.git("checkout", "-qb", branch.name);
    for (let left = this.pick([1, 2, 3]); left > 0; left--) {
      this.act(box, branch);
      box.commitAll();
    }
  }

  private act(box: Sandbox, branch: Branch): void {
    const wanted = this.pick(ACTIONS);
    const id = this.pick(wanted === "edit the same" ? this.editedElsewhere(branch) : this.untouched());
    const action = id === undefined ? "save" : wanted;
    this.count(action);
    if (action === "save") return void branch.changes.set(...this.save(box));
    branch.changes.set(id, undefined);
    if (action === "supersede") branch.changes.set(...this.save(box, "--supersedes", id));
    else if (action === "retire") box.run("edit", id, "--retire");
    else if (action === "forget") {
      box.run("forget", id);
      branch.erased.push(this.titles.get(id)?.split(" ").at(-1) ?? "");
    } else branch.changes.set(id, box.json("edit", id, "--title", this.newTitle()).title);
    if (action === "edit the same") this.contested.set(id, false);
  }

  private save(box: Sandbox, ...flags: string[]): [id: string, title: string] {
    const kind = this.pick(KINDS);
    const body = this.pick([[], ["--body", `It was found in review ${this.serial}.`]]);
    const domain = kind === "rule" ? ["--domain", this.pick(["billing", "search", "mail"])] : [];
    const { id, title } = box.json("save", kind, this.newTitle(), ...body, ...domain, ...flags);
    if (ENTRY_KINDS.includes(kind)) this.entries.add(id);
    return [id, title];
  }

  private merge(box: Sandbox, { name, changes, erased }: Branch): void {
    const method = this.pick(METHODS);
    this.count(method);
    this.open.delete(box);
    try {
      if (method === "rebase") box.git("rebase", "-q", "main", name);
      if (method === "rebase") box.git("checkout", "-q", "main");
      box.git("merge", "-q", { merge: "--no-ff", rebase: "--ff-only", squash: "--squash" }[method], "--no-edit", name);
    } catch (error) {
      return void this.outcome.faults.push(`${method} of ${name}: ${(error as Error).message}`);
    }
    if (method === "squash") box.commitAll();
    this.erased.push(...erased);
    for (const [id, title] of changes) {
      if (title === undefined) this.titles.delete(id);
      else this.titles.set(id, title);
      if (this.contested.get(id)) this.settle(box, id);
      else if (this.contested.has(id)) this.contested.set(id, true);
    }
    this.compare(box);
    const next = this.pick(["no fold", "no fold", "fold by lint", "fold by a save"]);
    this.count(next);
    if (next === "fold by lint") box.cli(["lint", "--fix"]);
    if (next === "fold by a save") this.titles.set(...this.save(box));
    box.commitAll();
    box.git("push", "-q");
  }

  private settle(box: Sandbox, id: string): void {
    const isShown = box.json("show", id).marks.some((mark: string) => mark.startsWith("[conflict"));
    if (!isShown || box.cli(["lint"]).exitCode !== 1) this.outcome.faults.push(`${id} has two texts in silence`);
    else this.titles.set(id, box.json("edit", id, "--keep", this.pick(["1", "2"])).title);
    this.contested.delete(id);
    this.count("conflict shown and settled");
  }

  private compare(box: Sandbox): void {
    const { notes } = box.json("list", "--limit", "10000");
    const listed: string[] = notes
      .filter(({ kind }) => KINDS.includes(kind))
      .map(({ id, title, marks }) => [id, title, ...marks].join(" "));
    const expected = [...this.titles].map((pair) => pair.join(" "));
    for (const line of expected) if (!listed.includes(line)) this.outcome.faults.push(`lost: ${line}`);
    const unexpected = listed.filter((line, index) => !expected.includes(line) || listed.indexOf(line) < index);
    for (const line of unexpected) this.outcome.faults.push(`not expected: ${line}`);
  }

  private untouched(): string[] {
    const isTouched = (id: string): boolean => [...this.open.values()].some(({ changes }) => changes.has(id));
    return [...this.titles.keys()].filter((id) => !isTouched(id)).slice(-RECENT);
  }

  /** Only entries: for two edits of one page, git itself reports the conflict. */
  private editedElsewhere(own: Branch): string[] {
    const changes = [...this.open.values()].flatMap((branch) => (branch === own ? [] : [...branch.changes]));
    const edited = changes.filter(([id, title]) => title && this.titles.has(id)).map(([id]) => id);
    return edited.filter((id) => this.entries.has(id) && !this.contested.has(id));
  }

  private newTitle(): string {
    return `Keep the ${this.pick(["queue", "cache", "ledger", "index"])} under zq${++this.serial}x`;
  }

  private count(step: string): void {
    this.outcome.steps[step] = (this.outcome.steps[step] ?? 0) + 1;
  }

  private pick<T>(items: readonly T[]): T {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((this.seed / 2 ** 32) * items.length)] as T;
  }
}
