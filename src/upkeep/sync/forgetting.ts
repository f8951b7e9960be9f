// What was forgotten on any machine leaves both sides before anything is exchanged, so that no merge can revive it.
import { posix } from "node:path";
import { readKnownErrors, writeKnownErrors } from "../../handoff/journal/known-errors.ts";
import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import { privateNoteKey, updateForgotten, type Forgotten, type ForgottenTurn } from "../../notes/forgotten.ts";
import type { Note } from "../../notes/note.ts";
import { pathWithin } from "../../store/paths.ts";
import { readText, statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import { changing, removeFile, type Store } from "../../store/store.ts";
import { writeAtomic } from "../../store/write-file.ts";
import { textOf } from "../../text/front-matter.ts";
import { compareText, unique } from "../../text/strings.ts";
import { turnsOfSession } from "../forget/doomed-turns.ts";
import { eraseNote } from "../forget/note.ts";
import { eraseSession, eraseTurn, keepsSession } from "../forget/session.ts";
import { eraseTurns } from "../forget/turns.ts";
import { conversationsKeptAside, filesIn } from "../history-files.ts";
import { dropCatalogues, renderBridges } from "../revise-history.ts";
import { areaOf, PROJECT_AREAS } from "./areas/areas.ts";
import { forgottenAt, type LocalFolder } from "./local-folder.ts";
import type { RemoteFolder } from "./remote-folder.ts";
import { latestOf, type Version } from "./version.ts";

export function rememberErasedNote(store: Store, { scope, form, fields, path }: Note): void {
  const name = scope === "project" || form !== "page" ? undefined : pathWithin(store.paths[scope], path);
  if (!name) return;
  const erased = { [privateNoteKey(textOf(fields.id) ?? name)]: store.machine.now().getTime() };
  updateForgotten(store, (all) => void (all.notes = latestOf(all.notes, erased)), scope === "user" ? scope : "project");
}

const turnKey = ({ session, from }: ForgottenTurn): string => `${session} ${from}`;

/** The same whichever comes first. */
export function allForgotten(one: Forgotten, other: Forgotten): Forgotten {
  const phrases = [...one.phrases, ...other.phrases].sort(([, left], [, right]) => left - right);
  const turns = [...one.turns, ...other.turns].sort((left, right) => left.until - right.until);
  const notes = latestOf(one.notes, other.notes);
  const sorted = <T>(pairs: [string, T][]): [string, T][] =>
    [...new Map(pairs)].sort(([left], [right]) => compareText(left, right));
  return {
    refused: unique([...one.refused, ...other.refused]).sort(),
    phrases: sorted(phrases),
    sessions: latestOf(one.sessions, other.sessions),
    revised: latestOf(one.revised, other.revised),
    notes: Object.keys(notes).length > 0 ? notes : undefined,
    turns: sorted(turns.map((turn) => [turnKey(turn), turn])).map(([, turn]) => turn),
    everything: Math.max(one.everything ?? 0, other.everything ?? 0) || undefined,
    conversations: Math.max(one.conversations ?? 0, other.conversations ?? 0) || undefined,
  };
}

/** What sessions have lost beyond `known`. Nothing if they have lost no more. */
function newsIn(all: Forgotten, known: Forgotten): Forgotten | undefined {
  const [phrases, turns] = [new Map(known.phrases), new Set(known.turns.map(turnKey))];
  const sessions = Object.entries(all.sessions).filter(([id, time]) => time > (known.sessions[id] ?? 0));
  const news = {
    phrases: all.phrases.filter(([phrase, until]) => until > (phrases.get(phrase) ?? 0)),
    turns: all.turns.filter((turn) => !turns.has(turnKey(turn))),
    everything: all.everything === known.everything ? undefined : all.everything,
    conversations: all.conversations === known.conversations ? undefined : all.conversations,
  };
  const isAny = sessions.length + news.phrases.length + news.turns.length > 0 || news.everything || news.conversations;
  return isAny ? { ...news, sessions: Object.fromEntries(sessions), refused: [], revised: {} } : undefined;
}

function isErased(all: Forgotten, key: string, { file, born }: Version): boolean {
  return file !== undefined && born !== undefined && forgottenAt(all, key) > born;
}

/** `projects` are those whose sessions may have been told the folder's notes. */
export function eraseNotesHere(local: LocalFolder, all: Forgotten, projects: Store[]): void {
  const { store, project, report } = local;
  for (const [key, path] of [...local.paths]) {
    const entry = local.ledger.entries[key];
    if (!entry?.file || !isErased(all, key, entry)) continue;
    const { name } = entry.file;
    const isPage = (note: Note): boolean => note.path === path && note.form === "page";
    const isOwnForget = (all.notes?.[key] ?? 0) > (entry.born ?? 0) && !store.changes?.isDryRun;
    const note = isOwnForget && withCatalogue(store, (catalogue) => catalogue.all().find(isPage));
    if (note) eraseNote(store, note, projects);
    local.remove(key);
    delete local.ledger.entries[key];
    report.received.push({ project, name, kind: areaOf(name)?.noun ?? "", deleted: true });
  }
}

export function eraseHistoryHere(local: LocalFolder, all: Forgotten): void {
  const { store } = local;
  const news = newsIn(all, local.ledger.erased);
  if (!news) return;
  for (const [id, until] of Object.entries(news.sessions).filter(([id]) => keepsSession(store, id))) {
    const turns = turnsOfSession(store, id);
    const earlier = turns.filter(({ from }) => from <= until);
    const then = { ...store, machine: { ...store.machine, now: () => new Date(until) } };
    if (earlier.length === turns.length) eraseSession(then, id);
    else if (earlier.length > 0) eraseTurns(store, earlier, {});
  }
  for (const { session, from } of news.turns) if (from > (all.everything ?? 0)) eraseTurn(store, session, from);
  eraseFromFiles(local, news);
  if (news.everything) eraseLeftovers(store, news.everything);
  if (news.conversations) removeUntil(store, conversationsKeptAside(store), news.conversations);
  renderBridges(store, (bridge) => bridge !== "");
  dropCatalogues(store);
}

/** Also from those that do not travel from this machine. */
function eraseFromFiles({ store, report, project }: LocalFolder, news: Forgotten): void {
  const keeping = { ...store, config: { ...store.config, conversations: true } };
  for (const { withoutForgotten, folder, files, noun } of PROJECT_AREAS) {
    const root = withoutForgotten && folder(keeping);
    for (const [name, path] of root ? files(store, root) : []) {
      const text = readText(path, undefined, false) ?? "";
      const rest = withoutForgotten?.(news, name, text);
      if (rest === text) continue;
      report.received.push({ project, name, kind: noun, deleted: rest === undefined });
      if (rest !== undefined) changing(store, path, () => writeAtomic(path, rest));
      else for (const copy of [path, ...copiesOf(store, name)]) removeFile(store, copy);
    }
  }
}

/** A day of the journal would come back from its copy. */
function copiesOf({ project }: Store, name: string): string[] {
  return filesIn(privateFile(project, "journalCopy"), posix.basename(name));
}

function eraseLeftovers(store: Store, until: number): void {
  const folders = [privateFile(store.project, "importConflicts"), privateFile(store.project, "readings")];
  const files = folders.flatMap((folder) => filesIn(folder, ""));
  removeUntil(store, files, until);
  const later = readKnownErrors(store).filter(({ at }) => at > until);
  changing(store, privateFile(store.project, "knownErrors"), () => writeKnownErrors(store, later));
}

function removeUntil(store: Store, paths: string[], until: number): void {
  for (const path of paths) {
    const stats = statOf(path);
    if (stats?.isFile() && stats.mtimeMs <= until) removeFile(store, path);
  }
}

/** Also from the files that this machine does not keep. */
export function eraseOnRemote({ report, project, now }: LocalFolder, remote: RemoteFolder, all: Forgotten): void {
  const news = newsIn(all, remote.list.forgotten);
  // A journal's block cannot lose one turn here. A machine that has the session sends the block again, without it.
  if (news) news.revised = Object.fromEntries(news.turns.map(({ session }) => [session, Infinity]));
  if (news) remote.prefetch(Object.values(remote.list.versions).filter(({ born }) => born === undefined));
  for (const [key, version] of Object.entries(remote.list.versions)) {
    const { name = "" } = version.file ?? {};
    const area = areaOf(name);
    let rest: string | undefined;
    if (news && area?.withoutForgotten) {
      const text = remote.read(name).toString();
      rest = area.withoutForgotten(news, name, text);
      if (rest === text) continue;
    } else if (!isErased(all, key, version)) continue;
    // With a clock of its own it is every machine's rival, and so is merged with what each has left.
    if (rest === undefined) remote.put(key);
    else remote.put(key, { ...version, clock: { [`forget ${now}`]: now } }, Buffer.from(rest));
    report.sent.push({ project, name, kind: area?.noun ?? "", deleted: rest === undefined });
  }
  remote.list.forgotten = all;
}
