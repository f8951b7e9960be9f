// What the gate is fitted to: for each prompt of each set, the signs of its first few matches.
import { join, relative } from "node:path";
import { asksForWork, ownWords } from "../../src/lifecycle/prompt.ts";
import type { Note } from "../../src/notes/note.ts";
import { signsOf, type Signs } from "../../src/recall/gate.ts";
import { ROLE } from "../../src/recall/postings.ts";
import { noteOf } from "../../src/recall/rank.ts";
import { SHORTLIST, Task } from "../../src/recall/task.ts";
import { withIndex } from "../../src/recall/word-index.ts";
import { withSlashes } from "../../src/store/paths.ts";
import { pitfalls, project } from "../../test/support/notes-on-disk.ts";
import type { Sandbox } from "../../test/support/sandbox.ts";
import { smallMemories } from "../../test/support/small-memories.ts";
import { projectsIn } from "./projects.ts";
import { chatty, runTogether } from "./prompts.ts";
import { corporaIn, idOf, linesIn, projectOf, setsIn, type Question } from "./sets.ts";

export interface Example {
  set: string;
  /** Where the prompt is from the notes' own project. */
  project?: string;
  /** Some note bears on the prompt. */
  fits: boolean;
  isUnfitted: boolean;
  form: "plain" | "chatty" | "long";
  /** The best first. `share` is of the best one's score. */
  matches: { signs: Signs; share: number; isRight: boolean; isHarmless: boolean }[];
}

type Prompt = Question & { acceptable?: string[] };

const POOL = 10;

/** Each prompt is also tried in small talk, and the unfitting ones are run together into long ones. */
function examplesOn(
  box: Sandbox,
  prompts: Prompt[],
  nameOf: (note: Note) => string,
  origin: Pick<Example, "set" | "project">,
): Example[] {
  return withIndex(box.store(), (index) => {
    const exampleOf = (
      form: Example["form"],
      prompt: string,
      { relevant, acceptable = [], isUnfitted }: Prompt,
    ): Example => {
      const task = new Task(index, ownWords(prompt), POOL);
      const first = asksForWork({ prompt }) ? task.matches(ROLE.note, true).slice(0, SHORTLIST.most) : [];
      const matches = first.map((match) => {
        const name = nameOf(noteOf(index, match));
        const [isRight, isHarmless] = [relevant.includes(name), acceptable.includes(name)];
        return { signs: signsOf(match, task.terms, index), share: match.score / first[0].score, isRight, isHarmless };
      });
      const near = matches.filter(({ share }) => share >= SHORTLIST.shareOfBest);
      return { ...origin, fits: relevant.length > 0, isUnfitted, form, matches: near };
    };
    const unfitting = prompts.filter(({ relevant }) => relevant.length === 0);
    const long = unfitting.map((prompt, number) => exampleOf("long", runTogether(unfitting, number), prompt));
    return [
      ...prompts.map((prompt) => exampleOf("plain", prompt.query, prompt)),
      ...prompts.map((prompt, number) => exampleOf("chatty", chatty(prompt, number), prompt)),
      ...long.filter(({ matches: [best] }) => best?.signs.sprawl > 0),
    ];
  });
}

export function examplesIn(folder: string): Example[] {
  const sets = setsIn(folder);
  const negatives = linesIn(join(folder, "negatives.txt")).map((query) => ({ query, relevant: [], isUnfitted: false }));
  const ofSets = sets.flatMap((set) =>
    corporaIn(join(folder, set)).flatMap(({ notes, questions }) =>
      examplesOn(projectOf(notes), [...questions, ...negatives], ({ path }) => idOf(path), { set }),
    ),
  );
  const small = smallMemories("tuning");
  const merged = { notes: small.flatMap(({ notes }) => notes), prompts: small.flatMap(({ prompts }) => prompts) };
  const ofSmall = [...small, merged].flatMap(({ notes, prompts }) => {
    const set = notes === merged.notes ? "small, merged" : "small";
    const own = prompts.map(({ text, note }) => ({ query: text, relevant: note ? [note] : [], isUnfitted: false }));
    return examplesOn(project(pitfalls(...notes)), [...own, ...negatives], ({ title }) => title, { set });
  });
  const ofProjects = projectsIn(join(folder, "projects")).flatMap(({ name, box, prompts }) => {
    const own = prompts.map(({ prompt, ...labels }) => ({ ...labels, query: prompt, isUnfitted: false }));
    return examplesOn(box, own, ({ path }) => withSlashes(relative(box.dir, path)), { set: "projects", project: name });
  });
  return [...ofSets, ...ofSmall, ...ofProjects];
}
