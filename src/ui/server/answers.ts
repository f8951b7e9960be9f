// The operation behind each route.
import * as browse from "../../memory/browse/browse.ts";
import { handOff, KINDS, lint, type Store } from "../../memory/memory.ts";
import type { Input, Result, RouteName } from "../routes.ts";
import { checkedInput } from "./inputs.ts";

/** The memory that a page shows. */
export interface Site extends browse.Start {
  demo: boolean;
  /** The names of the hosts whose hooks are in place for a project. */
  installedHosts: (store: Store) => string[];
}

type Answer<Name extends RouteName> = (store: Store, input: Input<Name>, site: Site) => Result<Name>;

const ANSWERS: { [Name in RouteName]: Answer<Name> } = {
  projects: (_store, _input, site) => ({
    projects: browse.listProjects(site),
    kinds: KINDS.map(({ name, scope }) => ({ name, scope })),
    demo: site.demo,
  }),
  stamp: browse.changeStamp,
  now: browse.nowOf,
  closeItem(store, { id }) {
    handOff(store, { close: [id] });
    return { id };
  },
  timeline: browse.historyOf,
  conversation: (store, { id, page }) => browse.conversationOf(store, id, page),
  keepPassage: (store, { turn, ...note }) => browse.keepPassage(store, turn, note),
  search: (store, { allProjects, ...asked }, site) =>
    browse.matchesIn(allProjects ? browse.storesToBrowse(site) : [store], asked),
  notes: browse.noteListOf,
  note: (store, { id }) => browse.noteDetailOf(store, id),
  createNote: browse.createNote,
  editNote: (store, { id, ...revision }) => browse.revise(store, id, revision),
  supersedeNote: (store, { id, ...note }) => browse.supersede(store, id, note),
  retireNote: (store, { id, version }) => browse.revise(store, id, { retire: true, version }),
  moveNote: (store, { id, scope }) => browse.move(store, id, scope),
  previewForget: (store, { id }) => browse.erase(store, id, true),
  forget: (store, { id }) => browse.erase(store, id, false),
  review: browse.reviewOf,
  acceptCandidate: (store, { id, ...edits }) => browse.decide(store, id, "accept", edits),
  rejectCandidate: (store, { id }) => browse.decide(store, id, "reject"),
  settleConflict: (store, { keep, text }) => browse.settle(store, keep, text),
  health: (store, _input, site) => browse.healthOf(store, site.installedHosts(store)),
  fixFindings(store) {
    const { fixed, failures } = lint(store, { fix: true });
    return { fixed: fixed.length, failures };
  },
};

export function answer<Name extends RouteName>(site: Site, name: Name, body: string): Result<Name> {
  const { project, ...input } = checkedInput(name, body);
  return ANSWERS[name](browse.openProject(site, project), input as Input<Name>, site);
}
