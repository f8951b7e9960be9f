import Database from "better-sqlite3";
import MiniSearch from "minisearch";
import { searchIn } from "../../src/conversations/search.ts";
import { withIndex } from "../../src/recall/word-index.ts";
import { STOP_WORDS } from "../../src/text/english.ts";
import { idOf, projectOf, type Corpus, type Sample } from "./sets.ts";

/** For each question, the ids of the first ten notes. */
type Engine = (corpus: Corpus) => string[][];

/** BM25 with Porter stemming and without stop words. It gives the ten best, each with a score above 0. */
export function ftsSearch(notes: Omit<Sample, "date">[]): (query: string) => { id: string; score: number }[] {
  const database = new Database(":memory:");
  database.exec("CREATE VIRTUAL TABLE notes USING fts5(id UNINDEXED, title, text, tokenize = 'porter unicode61')");
  const insert = database.prepare("INSERT INTO notes VALUES (?, ?, ?)");
  for (const { id, title, text } of notes) insert.run(id, title, text);
  const select = database.prepare("SELECT id, -rank AS score FROM notes WHERE notes MATCH ? ORDER BY rank LIMIT 10");
  const stops = new Set(STOP_WORDS.split(/\s+/));
  return (query) => {
    const words = (query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !stops.has(word));
    return words.length > 0 ? select.all(words.map((word) => `"${word}"`).join(" OR ")) : [];
  };
}

export const ENGINES: Record<string, Engine> = {
  "MiniSearch, defaults": ({ notes, questions }) => {
    const index = new MiniSearch({ fields: ["title", "text"] });
    index.addAll(notes);
    return questions.map(({ query }) =>
      index
        .search(query)
        .slice(0, 10)
        .map(({ id }) => id),
    );
  },

  "SQLite FTS5, porter, stop words": ({ notes, questions }) => {
    const search = ftsSearch(notes);
    return questions.map(({ query }) => search(query).map(({ id }) => id));
  },

  Carryover: ({ notes, questions }) =>
    withIndex(projectOf(notes).store(), (index) =>
      questions.map(({ query }) => searchIn(index, query).results.map(({ path }) => idOf(path))),
    ),
};
