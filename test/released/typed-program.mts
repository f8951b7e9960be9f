// A program written against the released types. It is compiled, and never run.
import { CarryoverError, openMemory } from "carryover";
import type { HandoffItems, Kind, Memory, NewNote, NoteSummary, OpenOptions, Scope, SearchOptions } from "carryover";

const scopes: Scope[] = ["project", "local", "user"];
const kinds: Kind[] = [
  "constraint",
  "preference",
  "pitfall",
  "contract",
  "decision",
  "pattern",
  "research",
  "rule",
  "user",
  "feedback",
  "project",
  "reference",
];
const [text, texts] = [String(), [String()]];

const options: OpenOptions = { env: { HOME: text, CARRYOVER_HOME: undefined } };
const filters: SearchOptions = { limit: 1, history: true, since: text, until: text, kinds: texts, scopes };
const items: HandoffItems = { done: texts, next: texts, pitfall: texts, discovery: texts, close: texts };
const note: NewNote = {
  kind: kinds[0],
  title: text,
  body: text,
  scope: scopes[0],
  files: texts,
  tags: texts,
  subject: text,
  domain: text,
  supersedes: texts,
  expires: text,
  source: text,
  propose: true,
};

const memory: Memory = openMemory(text, options);

type Summary = { id: string; path: string; title: string; scope: Scope; kind: string; status: string; marks: string[] };

export const summaryOf = (one: NoteSummary): [Summary, string | undefined] => [one, one.date];
export const briefing: { text: string; tokens: number } = memory.context();
export const found: { results: (NoteSummary & { score: number; snippet: string })[] } = memory.search(text, filters);
export const loaded: { text: string; tokens: number; entries: NoteSummary[] } = memory.load(text, { agent: text });
export const shown: { text: string } = memory.show(text);
export const saved: { id: string; path: string; scope: Scope; outcome: string } = memory.save(note);
export const outcomes: ReturnType<Memory["save"]>["outcome"][] = ["saved", "proposed", "known", "refused"];
export const handed: { bridge: string; closed: string[] } = memory.handoff(items);
export const failure: Error = new CarryoverError(text);

// What was optional stays so.
openMemory(text);
openMemory(text, {});
memory.search(text);
memory.search(text, {});
memory.load(text);
memory.load(text, {});
memory.save({ kind: "pitfall", title: text });
memory.handoff({});

const seen: { title: string; body: string; files: string[]; tags: string[]; when: string[]; version: string } =
  memory.editable(text);
export const edited: { id: string; version: string; outcome: string } = memory.edit(text, { ...seen, retire: true });
export const moved: { id: string; path: string; scope: Scope; from: Scope } = memory.move(text, "user");
export const similar: NoteSummary[] = memory.save({ kind: "gotcha", title: text }).similar;
