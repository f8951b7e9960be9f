// Why a file, or a line of it, is as it is: the notes on it, and the turns that changed it.
import { basename } from "node:path";
import { withCatalogue, type Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import { EVERY_FILE } from "../notes/catalogue/refresh.ts";
import { newestFirst, TURN } from "../notes/note.ts";
import { noteJson, noteLine, type NoteJson } from "../notes/present.ts";
import { anchoredTo } from "../recall/hits.ts";
import { isTelling, termsOf } from "../recall/query.ts";
import { statOf } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";
import { dayOf } from "../text/dates.ts";
import { unique } from "../text/strings.ts";
import { blame, commitsOf, namesOf, type Blame } from "./blame.ts";
import { quoteFrom } from "./quote.ts";
import { hasEdited, isTurn, turnJson, turnShelf, type TurnJson, type TurnNote } from "./shelf.ts";

export interface Why {
  /** From the project's top. */
  path: string;
  line?: number;
  /** The one that last changed the line. */
  commit?: { sha: string; date: string; subject: string };
  /** Why the turns are the whole file's, where a line was asked about. */
  doubt?: string;
  notes: (NoteJson & { text: string })[];
  /** The latest first. */
  turns: (TurnJson & { reason: string })[];
  /** How many turns the limit has left out. */
  more: number;
}

const LENGTH = { note: 400, reason: 700 };
const MOST_NOTES = 10;
/** Git keeps whole seconds. */
const SECOND = 1000;

export function explain(store: Store, path: string, line: number | undefined, limit: number): Why {
  const stats = statOf(`${store.project.root}/${path}`);
  const commits = stats?.isDirectory() ? [] : commitsOf(store, path);
  const blamed = line === undefined ? undefined : blame(store, path, line, commits);
  const commit = blamed?.commit && {
    sha: blamed.commit.sha.slice(0, 7),
    date: dayOf(blamed.commit.at),
    subject: blamed.commit.subject,
  };
  const asked = termsOf(`${basename(path)}\n${blamed?.text.slice(0, 300) ?? ""}`).filter(isTelling);
  const terms = asked.map(({ term, weight }) => ({ forms: [term], value: weight }));

  const find = (catalogue: Catalogue): Why => {
    const ofFile = unique(namesOf(path, commits).flatMap((name) => catalogue.find(KEYS.edited(name))));
    // What is gone may have been a folder.
    const isFolder = stats ? stats.isDirectory() : !ofFile.some(({ anchors }) => anchors.includes(path));
    const below = isFolder ? catalogue.find(KEYS.kind(TURN.kind)).filter((note) => hasEdited(note, path)) : [];
    const all = (below.length > 0 ? below : ofFile).filter(isTurn).sort(newestFirst);
    const ofLine = blamed && all.filter((note) => mayHaveWritten(note, blamed));
    const turns = ofLine?.length ? ofLine : all;
    const told = new Set<string>();
    return {
      path,
      line,
      commit,
      doubt: blamed && doubtAbout(blamed, ofLine?.length ?? 0, all.length),
      notes: anchoredTo(catalogue, path)
        .slice(0, MOST_NOTES)
        .map((note) => ({ ...noteJson(catalogue, note), text: noteLine(catalogue, note, { length: LENGTH.note }) })),
      turns: turns
        .slice(0, limit)
        .map((note) => ({ ...turnJson(note), reason: quoteFrom(note, terms, { width: LENGTH.reason }, told).text })),
      more: Math.max(0, turns.length - limit),
    };
  };
  return withCatalogue(store, find, EVERY_FILE, turnShelf(store));
}

/** A turn that made the commit, or edited the file between the commit before and that one. */
function mayHaveWritten({ turn }: TurnNote, { commit, since }: Blame): boolean {
  if (turn.commits.some(({ sha }) => sha && commit?.sha.startsWith(sha))) return true;
  return turn.at >= since && turn.at < (commit?.at ?? Infinity) + SECOND;
}

function doubtAbout({ commit }: Blame, ofLine: number, ofFile: number): string | undefined {
  const uncommitted = commit ? "" : "Git has no commit of this line. ";
  const whole = ofLine === 0 && ofFile > 0 ? "No kept turn is of that time, so these are the whole file's." : "";
  return (uncommitted + whole).trim() || undefined;
}
