// Which domains a task touches, and which of their files.
import { basename } from "node:path";
import { KEYS } from "../../notes/catalogue/keys.ts";
import { isHistory, type Note } from "../../notes/note.ts";
import { isBinding, truthOf } from "../../notes/truth.ts";
import { isTelling, type QueryTerm } from "../../recall/query.ts";
import type { Task } from "../../recall/task.ts";
import { withSlashes } from "../../store/paths.ts";
import { listOf, textOf } from "../../text/front-matter.ts";
import { unique } from "../../text/strings.ts";

const LIST_BORDER = /[,;/、，；]| or | and /;
const SUBFILE = /\/domains\/[^/]+\/(?!(?:_?index|readme)\.md$)/i;

const isSubfile = ({ path }: Note): boolean => SUBFILE.test(withSlashes(path));

/** The current rows of the Domain Registry that the task matches by Domain, Aliases or Read When. */
export function rowsFor(task: Task): Note[] {
  const { catalogue } = task.index;
  return catalogue.find(KEYS.slot("domain")).filter((row) => {
    const names = [row.title, ...listOf(row.fields.aliases).flatMap((alias) => alias.split(LIST_BORDER))];
    const occasions = (textOf(row.fields.read_when) ?? "").split(LIST_BORDER);
    const isTouched = names.some((name) => namesIt(task, name)) || occasions.some((one) => touches(task, one));
    return isTouched && isBinding(truthOf(catalogue, row));
  });
}

export function namesIt(task: Task, name: string): boolean {
  const { all, shared } = task.overlapWith(name.replace(/`|^none$/gi, ""));
  return all.length > 0 && shared.length === all.length;
}

/** Whether the task has half of a phrase's telling words, or all of a phrase of several common ones. */
function touches(task: Task, phrase: string): boolean {
  const { all, shared } = task.overlapWith(phrase);
  const [telling, met] = [all, shared].map((terms) => terms.filter(isTelling).length);
  return telling ? 2 * (met ?? 0) >= telling : all.length > 1 && shared.length === all.length;
}

/** A domain's own name is in every one of its files, so it picks none of them. */
export function goesBeyond(task: Task, domain: string, shared: QueryTerm[]): boolean {
  const obvious = task.overlapWith(domain).all.map(({ term }) => term);
  return shared.some(({ term }) => !obvious.includes(term));
}

/** A domain's main file, and of a folder domain only the subfiles that the task touches; or else just `file`. */
export function notesOfDomain(task: Task, { domain = "", layout }: Note, file?: string): Note[] {
  const all = task.index.catalogue.find(KEYS.domain(domain));
  const notes = all.filter((note) => note.layout === layout && !isHistory(note));
  if (file) return inOrder(notes.filter(({ path }) => path === file));
  const main = notes.filter((note) => !isSubfile(note));
  const indexLines = main.flatMap(({ title, body }) => `${title}\n${body}`.split("\n"));
  const isTouched = (path: string): boolean => {
    const name = basename(path);
    const titles = notes.flatMap((note) => (note.path === path && note.form === "page" ? [note.title] : []));
    const about = [name.replace(/\.\w+$/, ""), ...titles, ...indexLines.filter((line) => line.includes(name))];
    return goesBeyond(task, domain, task.overlapWith(about.join("\n")).shared.filter(isTelling));
  };
  const touched = unique(notes.filter(isSubfile).map(({ path }) => path)).filter(isTouched);
  return [...inOrder(main), ...touched.flatMap((path) => inOrder(notes.filter((note) => note.path === path)))];
}

function inOrder(notes: Note[]): Note[] {
  return notes.toSorted((left, right) => left.lines[0] - right.lines[0]);
}
