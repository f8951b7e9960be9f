// What an agent should read for a task. It changes no note, and keeps no account of what it gave.
import { isRetold, askedTurns, turnLine, type Recalled } from "../../conversations/recall.ts";
import { turnJson, turnShelf } from "../../conversations/shelf.ts";
import type { Catalogue } from "../../notes/catalogue/catalogue.ts";
import { EVERY_FILE } from "../../notes/catalogue/refresh.ts";
import { currentBody, isHistory, type Note } from "../../notes/note.ts";
import { noteJson, noteLine, originOf, placeOf, schemaMark, type NoteJson } from "../../notes/present.ts";
import { repositorySkills } from "../../notes/skills.ts";
import { isBinding, truthOf } from "../../notes/truth.ts";
import { excerptOf } from "../../recall/excerpt.ts";
import { Task, THRESHOLDS } from "../../recall/task.ts";
import { shelfOf, withIndex, type WordIndex } from "../../recall/word-index.ts";
import type { AgentProfile } from "../../store/config.ts";
import type { Store } from "../../store/store.ts";
import { withoutMarkup } from "../../text/markdown.ts";
import { clip, code, count, oneLine, plainText, unique } from "../../text/strings.ts";
import { estimateTokens } from "../../text/tokens.ts";
import { skillText } from "../skills-part.ts";
import { CAUTION, MOST } from "./brief.ts";
import { chooseFor, type Choice } from "./choose.ts";
import { CONSTRAINTS_HEADING, constraintsFor } from "./constraints.ts";
import { gapsFor } from "./gaps.ts";
import { CHECKLIST_HEADING, checklistOf, profileOf } from "./profile.ts";

export interface LoadedEntry extends NoteJson {
  /** False for an excerpt. */
  whole: boolean;
  history: boolean;
  /** Where it starts in its file. */
  line: number;
  /** As it stands in the load. */
  text: string;
}

export interface Load {
  text: string;
  tokens: number;
  /** The names of the repository skills. */
  skills: string[];
  /** The hard constraints that it gives beside its entries. */
  constraints: NoteJson[];
  entries: LoadedEntry[];
  leftOut: string[];
  /** More pages bear on the task than one load should hold. */
  needsDeepSession: boolean;
}

type Entry = LoadedEntry & { note: Note };

const POOL = 60;
/** In characters. A longer note comes as an excerpt. */
const LONGEST = { page: 8000, entry: 2500, excerpt: 600 };

/** `agent` names a profile under `agents` in the settings. */
export function loadTask(store: Store, text: string, agent?: string): Load {
  const use = (index: WordIndex): Load => {
    const task = new Task(shelfOf(index, "notes"), text, POOL);
    return loadFor(task, askedTurns(task.on(shelfOf(index, "turns"))), agent);
  };
  return withIndex(store, use, EVERY_FILE, turnShelf(store));
}

function loadFor(task: Task, recalled: Recalled[], agent?: string): Load {
  const { catalogue } = task.index;
  const skills = repositorySkills(catalogue.store);
  const profile = profileOf(catalogue.store, agent);
  const chosen = chooseFor(task, { bar: THRESHOLDS.asked, kinds: profile?.kinds, isAsked: true });
  const choice = { ...chosen, history: chosen.history.filter((note) => !isRetold(note, recalled)) };
  // History keeps its few places, and what binds has the others.
  const past = choice.history.slice(0, MOST.history);
  const notes = [...choice.current.slice(0, MOST.entries - past.length), ...past];
  const entries = [...entriesOf(task, notes), ...recalled.map(turnEntryOf)];
  const constraints = constraintsFor(catalogue, notes);
  const leftOut = leftOutOf(catalogue, choice, constraints.all, [...notes, ...constraints.shown]);

  const pages = choice.current.filter(isWikiPage).length;
  const needsDeepSession = pages > MOST.pagesInOneLoad;
  const names = skills.map(({ name }) => name);
  const closing = [
    `[repo-skill: ${names.length > 0 ? `loaded — ${names.join(", ")}` : "not found"}]`,
    ...(entries.length > 0 ? entries.map(summaryOf) : ["(no relevant entries)"]),
    leftOut.length > 0 && `Left out: ${leftOut.join("; ")}.`,
    needsDeepSession && `${pages} pages bear on this task, so it needs a deep session: read them, or narrow the task.`,
    agent !== undefined && !profile && `No profile ${code(oneLine(agent))} is set under "agents", so none was applied.`,
    ...gapsFor(task),
  ];
  const skillTexts = skills.map((skill) => skillText(catalogue.store, skill));
  const text = [
    ...sectionOf("Repository skills", skillTexts),
    ...sectionOf(CONSTRAINTS_HEADING, constraints.lines),
    ...noteSections(entries, profile),
    ...sectionOf("Loaded memory entries", [closing.filter(Boolean).join("\n")]),
  ].join("\n\n");
  const listed = entries.map((entry) => ({ ...entry, note: undefined }));
  const given = { constraints: constraints.shown.map((note) => noteJson(catalogue, note)), entries: listed };
  return { text, tokens: estimateTokens(text), skills: names, ...given, leftOut, needsDeepSession };
}

function isWikiPage(note: Note): boolean {
  return note.form === "page" && note.scope === "project" && !isHistory(note);
}

function entriesOf({ index: { catalogue }, terms }: Task, notes: Note[]): Entry[] {
  const pages = notes.filter((note) => isWikiPage(note) && note.body.length <= LONGEST.page).slice(0, MOST.wholePages);
  return notes.map((note) => {
    const whole = isWikiPage(note) ? pages.includes(note) : note.body.length <= LONGEST.entry;
    const json = noteJson(catalogue, note);
    const all = [note.description, currentBody(note)].filter(Boolean).join("\n\n");
    const body = whole ? all : excerptOf(note, terms, LONGEST.excerpt);
    const origin = [originOf(note), placeOf(catalogue, note), !whole && "excerpt"].filter(Boolean).join("; ");
    const head =
      note.form === "page" ? [note.title, `(${origin})`, ...json.marks].join(" ") : noteLine(catalogue, note);
    // Quoted, a note's text cannot pass for a heading or an entry of the load.
    const quoted = body && plainText(body).replace(/^/gm, "  > ");
    const history = isHistory(note) || truthOf(catalogue, note).standing === "past";
    const text = [`- ${head}`, quoted.replace(/(?<! ) +$/gm, "")].filter(Boolean).join("\n");
    return { ...json, note, whole, history, line: note.lines[0], text };
  });
}

function turnEntryOf(recalled: Recalled): Entry {
  const { note } = recalled;
  return { ...turnJson(note), note, whole: false, history: true, line: note.lines[0], text: turnLine(recalled) };
}

function sectionOf(heading: string, blocks: string[]): string[] {
  return blocks.length > 0 ? [`## ${heading}\n${blocks.join("\n")}`] : [];
}

function noteSections(entries: Entry[], profile: AgentProfile = {}): string[] {
  const textsOf = (history: boolean): string[] => entries.flatMap((one) => (one.history === history ? [one.text] : []));
  const [current, past] = [textsOf(false), textsOf(true)];
  const binding = entries.flatMap(({ note, history }) => (history ? [] : [note]));
  return [
    ...sectionOf(profile.heading ?? "Memory for this task", current.length > 0 ? [CAUTION, ...current] : []),
    ...sectionOf("History", past.length > 0 ? ["What happened then. It explains, and does not bind.", ...past] : []),
    ...sectionOf(CHECKLIST_HEADING, profile.checklist ? checklistOf(binding) : []),
  ];
}

function summaryOf({ scope, title, whole, history, note }: Entry): string {
  const how = [whole ? "loaded" : "excerpt", history && "history"].filter(Boolean).join(", ");
  return [`- [${scope}] ${clip(withoutMarkup(title), 80)} — ${how}`, ...schemaMark(note)].join(" ");
}

function leftOutOf(
  catalogue: Catalogue,
  { current, history, unlikePatterns }: Choice,
  constraints: Note[],
  loaded: Note[],
): string[] {
  const further = (notes: Note[], noun: string, why = ""): string | false => {
    const left = notes.filter((note) => !loaded.includes(note));
    const places = unique(left.map((note) => placeOf(catalogue, note)));
    const where = `${places.slice(0, 5).join(", ")}${places.length > 5 ? " and more" : ""}`;
    return left.length > 0 && `${count(left.length, noun)}${why} in ${where}`;
  };
  const patterns = unlikePatterns.filter((note) => isBinding(truthOf(catalogue, note)));
  return [
    further(constraints, "hard constraint"),
    further(
      current.filter((note) => !constraints.includes(note)),
      "further note",
    ),
    further(history, "history note"),
    further(patterns, "pattern", " too unlike the task,"),
  ].filter((part) => part !== false);
}
