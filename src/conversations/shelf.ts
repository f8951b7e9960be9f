// Turns in the catalogue: each is a note of history, on a shelf that only those who want turns open.
import type { Shelf } from "../notes/catalogue/files.ts";
import type { Layout } from "../notes/layouts/layout.ts";
import { AUTHORITY, TURN, type Note } from "../notes/note.ts";
import type { NoteJson } from "../notes/present.ts";
import { buildNote } from "../notes/read/build-note.ts";
import type { SourceFile } from "../notes/read/source.ts";
import type { Store } from "../store/store.ts";
import { dayOf } from "../text/dates.ts";
import { conversationsFolder, sessionOfFile } from "./files.ts";
import { hostIn, turnsIn, type WrittenTurn } from "./page.ts";
import { titleOf, turnId, type Passage, type Turn } from "./turn.ts";

/** Its body is its passages, then the subjects of its commits. Its anchors are the files that it edited. */
export interface TurnNote extends Note {
  turn: Pick<Turn, "number" | "at" | "branch" | "takenBack" | "commits" | "passed" | "failed"> & {
    session: string;
    host?: string;
    /** The speaker and the length of each passage. */
    speakers: [string, number][];
  };
}

/** The fields that JSON output has for a turn everywhere. Its title is its request. */
export type TurnJson = NoteJson & { session: string; branch?: string };

export const TAKEN_BACK = "[taken back by the user]";
const BREAK = "\n\n";

const conversations: Layout = {
  name: TURN.layout,
  sources: (store) => [{ root: conversationsFolder(store), scope: "local" }],
  read(file) {
    const host = hostIn(file.text);
    const session = sessionOfFile(file.path);
    return session ? turnsIn(file.text.split("\n")).map((turn) => noteOf(file, session, host, turn)) : [];
  },
};

/** Nothing while the user's settings turn conversations off. */
export function turnShelf(store: Store): Shelf | undefined {
  if (!store.config.conversations) return undefined;
  return { name: "turns", sources: conversations.sources(store).map((one) => ({ ...one, layout: conversations })) };
}

export function isTurn(note: Note): note is TurnNote {
  return note.layout === TURN.layout;
}

export function turnJson({ id, path, title, scope, kind, date, turn }: TurnNote): TurnJson {
  const { session, branch, takenBack } = turn;
  return {
    id,
    path,
    title,
    scope,
    kind,
    status: "history",
    date,
    marks: takenBack ? [TAKEN_BACK] : [],
    session,
    branch,
  };
}

/** `path` is a file or a folder, from the project's top. */
export function hasEdited({ anchors }: Pick<Note, "anchors">, path: string): boolean {
  return anchors.some((file) => path === "." || file === path || file.startsWith(`${path}/`));
}

export function passagesOf({ body, turn }: TurnNote): Passage[] {
  let start = 0;
  return turn.speakers.map(([speaker, length]) => {
    const text = body.slice(start, start + length);
    start += length + BREAK.length;
    return { speaker, text };
  });
}

function noteOf(file: SourceFile, session: string, host: string | undefined, turn: WrittenTurn): TurnNote {
  const { number, at, branch, takenBack, commits, passed, failed, passages, files, start, end } = turn;
  const note = buildNote(file, {
    id: turnId(session, number),
    kind: TURN.kind,
    title: titleOf(turn),
    body: [...passages.map(({ text }) => text), ...commits.map(({ subject }) => subject)].join(BREAK),
    lines: [start + 1, end],
    form: "fields",
    date: dayOf(at),
    order: at,
    anchors: files,
    authority: AUTHORITY.history,
  });
  const speakers = passages.map(({ speaker, text }): [string, number] => [speaker, text.length]);
  return { ...note, turn: { session, host, number, at, branch, takenBack, commits, passed, failed, speakers } };
}
