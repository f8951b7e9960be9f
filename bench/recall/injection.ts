// What the prompt hook would inject, by the hook's own functions on one open index.
import { titleMark } from "../../src/briefing/load/brief.ts";
import { asksForWork, briefForPrompt, ownWords } from "../../src/lifecycle/prompt.ts";
import type { Note } from "../../src/notes/note.ts";
import { withIndex, type WordIndex } from "../../src/recall/word-index.ts";
import { pitfalls, project } from "../../test/support/notes-on-disk.ts";
import { smallMemories } from "../../test/support/small-memories.ts";
import { chatty } from "./prompts.ts";
import { idOf, projectOf, type Corpus, type Question } from "./sets.ts";

export interface Answers {
  silent: boolean[];
  right: boolean[];
  chatty: boolean[];
  /** The right note came, or its title. */
  named: boolean[];
  /** How many notes came with each right one. */
  sizes: number[];
}

const EVERYTHING_NEW = { note: () => true, mark: () => true };

function ask(index: WordIndex, questions: Question[], negatives: string[], nameOf: (note: Note) => string): Answers {
  const names = new Map(index.catalogue.all().map((note) => [note.id, nameOf(note)]));
  const titles = new Map([...names].map(([id, name]) => [titleMark(id), name]));
  const injected = (prompt: string): string[] =>
    (asksForWork({ prompt }) && briefForPrompt(index, ownWords(prompt), EVERYTHING_NEW)?.marks) || [];
  const isAmong =
    (known: Map<string, string>) =>
    (marks: string[], number: number): boolean =>
      marks.some((mark) => questions[number].relevant.includes(known.get(mark)));
  const isRight = isAmong(names);
  const plain = questions.map(({ query }) => injected(query));
  return {
    silent: negatives.map((prompt) => injected(prompt).length === 0),
    right: plain.map(isRight),
    chatty: questions.map(chatty).map(injected).map(isRight),
    named: plain.map(isAmong(new Map([...names, ...titles]))),
    sizes: plain.filter(isRight).map((marks) => marks.filter((mark) => names.has(mark)).length),
  };
}

function joined(all: Answers[]): Answers {
  return Object.fromEntries(Object.keys(all[0]).map((key) => [key, all.flatMap((one) => one[key])])) as Answers;
}

export function answersOn(corpora: Corpus[], negatives: string[]): Answers {
  return joined(
    corpora.map(({ notes, questions }) =>
      withIndex(projectOf(notes).store(), (index) => ask(index, questions, negatives, ({ path }) => idOf(path))),
    ),
  );
}

export function smallAnswers(folder: "tuning" | "held-out", negatives: string[]): Answers {
  return joined(
    smallMemories(folder).map(({ notes, prompts }) => {
      const isUnfitted = folder === "held-out";
      const questions = prompts.flatMap(({ text, note }) =>
        note ? [{ query: text, relevant: [note], isUnfitted }] : [],
      );
      const unfitting = [...negatives, ...prompts.flatMap(({ text, note }) => (note ? [] : [text]))];
      return withIndex(project(pitfalls(...notes)).store(), (index) =>
        ask(index, questions, unfitting, ({ title }) => title),
      );
    }),
  );
}
