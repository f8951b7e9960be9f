// The forms of a word in other languages than English. A query is often too short to show its language, so the notes
// show theirs: a shard lists its terms by their roots, and a query's word is tried in each language of the shard.
import type { Table } from "../store/key-table.ts";
import { isPlainlyEnglish } from "../text/english.ts";
import { readForeign, rootsOf, spellingsIn } from "../text/foreign/foreign.ts";
import { unique } from "../text/strings.ts";
import { termsIn, wordsIn, type Word } from "../text/words.ts";

const LANGUAGES_KEY = "languages";

/** A function word is indexed apart, where only a search looks: the lists also have words such as "cuenta" and "uso". */
export function setAside(term: string): string {
  return `-${term}`;
}

/** Reads the notes of one shard. */
export class WordForms {
  private readonly notes: { texts: string[]; words: Word[][]; languages: string[] }[] = [];

  /** The words of each of a note's texts, and the terms of the function words that were left out. */
  read(texts: string[]): { words: Word[][]; aside: string[] } {
    if (isPlainlyEnglish(texts.join("\n"))) return { words: texts.map(wordsIn), aside: [] };
    const read = texts.map(readForeign);
    const words = read.map(({ content }) => wordsIn(content));
    this.notes.push({ texts, words, languages: unique(read.flatMap(({ languages }) => languages)) });
    return { words, aside: [...termsIn(read.flatMap(({ functionWords }) => functionWords).join(" "))].map(setAside) };
  }

  /** For the shard's table. A note that is too short to show its language is taken to be in those of the others. */
  entries(): [key: string, value: string][] {
    const all = unique(this.notes.flatMap(({ languages }) => languages));
    if (all.length === 0) return [];
    const forms = new Map<string, Set<string>>();
    for (const { texts, words, languages } of this.notes) {
      const spellings = spellingsIn(texts.join("\n"));
      for (const { term, written } of words.flat()) {
        for (const root of rootsOf(spellings.get(written) ?? written, languages.length > 0 ? languages : all))
          forms.set(root, (forms.get(root) ?? new Set<string>()).add(term));
      }
    }
    const listed = [...forms].map(([root, terms]): [string, string] => [root, [...terms].join(" ")]);
    return [[LANGUAGES_KEY, all.join(" ")], ...listed];
  }
}

export function languagesIn(table: Table): string[] {
  return listAt(table, LANGUAGES_KEY);
}

/** The terms of a shard that are forms of a word. */
export function formsIn(table: Table, word: string, languages: string[]): string[] {
  return rootsOf(word, languages).flatMap((root) => listAt(table, root));
}

function listAt(table: Table, key: string): string[] {
  return table.get(key)?.toString().split(" ") ?? [];
}
