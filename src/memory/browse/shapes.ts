// The memory as someone sees it who browses. The page imports this too, so it has only types.
// Days are YYYY-MM-DD in local time, and moments ISO 8601.
import type { SessionSummary } from "../../conversations/timeline.ts";
import type { Turn } from "../../conversations/turn.ts";
import type { Scope } from "../../notes/note.ts";
import type { Truth } from "../../notes/truth.ts";
import type { Finding as LintFinding, LintResult } from "../../upkeep/lint.ts";
import type { Gauge, Status } from "../status.ts";

export type { Scope, SessionSummary };
export type Standing = Truth["standing"];

/** `page` is from 1, and `total` counts the items of all pages. */
export type Paged = Record<"page" | "pages" | "total", number>;

/** A value that a filter can take, and how many have it. */
export type Facet = { value: string; count: number };

export interface ProjectSummary {
  /** Safe in an address, and the same at every launch. */
  id: string;
  name: string;
  /** Its folder, as it is shown. */
  path: string;
  /** Without `carryover init` it has no project scope. */
  initialised: boolean;
}

export interface Stamp {
  /** It differs once anything in the project's memory does. */
  stamp: string;
  /** How many are listed without a filter. */
  notes: number;
  candidates: number;
  conflicts: number;
}

export interface BriefingPart {
  name: string;
  tokens: number;
  /** The fraction of the budget that no other part can take from it, from 0 to 1. 0 if it has nothing to say. */
  share: number;
  /** Why it is in or out, such as "in: 3 lines; left out 2 pitfalls (over its share of the budget)". */
  reason: string;
  /** Such as "2 pitfalls". */
  leftOut: string[];
  /** Markdown. Those that did not fit are here too. */
  lines: { heading: string; label?: string; text: string; shown: boolean }[];
}

export interface WaitingItem {
  id: string;
  /** Markdown. */
  text: string;
  /** The rest tells of the session that left it. One that was written into the bridge by hand has none. */
  session?: string;
  branch?: string;
  day?: string;
}

export interface InjectionSummary {
  day: string;
  /** The hook that gave it, such as `session-start` or `prompt`. */
  by: string;
  tokens: number;
  session: string;
  /** The notes and turns that it gave and that still exist. */
  held: { id: string; kind: string; title: string }[];
  /** How many further lines it gave. Their words are not kept. */
  otherLines: number;
}

export interface Now {
  branch?: string;
  briefing: { text: string; tokens: number; budget: number; parts: BriefingPart[] };
  waiting: WaitingItem[];
  /** The sums are of the last `days`. `recent` has the latest first. */
  injected: Status["injected"] & { recent: InjectionSummary[] };
}

export interface History extends Paged {
  /** The latest first. A day can go on in the next page. */
  days: { day: string; sessions: SessionSummary[] }[];
  /** Every day with work that fits the filters other than the dates, the oldest first. */
  activity: { day: string; sessions: number; turns: number }[];
  /** Of the whole project, counted in turns. */
  hosts: Facet[];
  branches: Facet[];
  /** False while the settings turn conversations off. */
  keepsConversations: boolean;
}

export type ConversationTurn = Omit<Turn, "at"> & { id: string; title: string; started: string };

export interface Conversation extends Paged {
  id: string;
  title: string;
  host?: string;
  turns: ConversationTurn[];
  /** Markdown. What the handoff or the journal has of a session of which no turn is kept. */
  summary?: string;
}

export interface NoteSummary {
  id: string;
  title: string;
  kind: string;
  scope: Scope;
  standing: Standing;
  /** One word, such as `current`, `accepted`, `candidate`, `superseded` or `expired`. */
  status: string;
  date?: string;
  /** What it says beyond its title, on one line. */
  gist: string;
  tags: string[];
  /** Why its anchors no longer hold, one line each. */
  stale: string[];
  inConflict: boolean;
}

export interface NoteList extends Paged {
  notes: NoteSummary[];
  /** Each is counted under the other filters. */
  facets: Record<"scope" | "kind" | "status", Facet[]>;
  /** Files that could not be read. */
  problems: string[];
}

export interface NoteDetail extends NoteSummary {
  /** Markdown. */
  body: string;
  description?: string;
  /** As it is shown, with the line if the note is one of several in it. */
  file: string;
  source?: string;
  subject?: string;
  expires?: string;
  when: string[];
  /** Its anchors as they are typed. */
  files: string[];
  /** An edit gives this back. */
  version: string;
  /** Why it cannot be changed here, as for a note of another tool. */
  readOnly?: string;
  /** By the target of each link in its text that leads to a note: `a/b#c` for `[[a/b#c|label]]`, `b.md` for `[label](b.md)`. */
  links: Record<string, { id: string; title: string }>;
  backlinks: NoteSummary[];
  /** Both have the nearest first. */
  replaces: NoteSummary[];
  replacedBy: NoteSummary[];
  conflicts: NoteSummary[];
  overruledBy?: NoteSummary;
}

/** Plain text. Each range is a start and an end for `slice`; they are in order and do not overlap. */
export type Marked = { text: string; ranges: [number, number][] };

export interface Match {
  id: string;
  /** `turn`, or a note's kind. */
  kind: string;
  scope: Scope;
  date?: string;
  /** Every reason to doubt it, such as `[superseded 2026-03-01 by d-k3x9q2]`. */
  marks: string[];
  title: Marked;
  snippet: Marked;
  /** Of a turn. */
  session?: string;
  branch?: string;
  project: Pick<ProjectSummary, "id" | "name">;
}

export interface Matches {
  results: Match[];
  /** How many past notes matched, which `history` would show. */
  hidden: number;
  problems: string[];
}

/** A note with all its words. */
export type NoteText = NoteSummary & { body: string; source?: string };

export interface Review {
  /** `scope` is where each goes once it is accepted, and `quote` the user's words that it was taken from. */
  candidates: (NoteText & { quote?: string; wouldReplace: NoteSummary[] })[];
  /** The notes of each disagree, the newest first. With `isOneNote` they are the texts of one id, in their order. */
  conflicts: { subject: string; isOneNote: boolean; notes: NoteText[] }[];
}

export interface Finding extends LintFinding {
  /** The id of the note at that place. */
  note?: string;
}

export interface Health extends Pick<Status, "scopes" | "conversations"> {
  verdict: LintResult["verdict"];
  /** The gravest first, and no more than a few hundred. `totals` count them all. */
  findings: Finding[];
  totals: Record<Finding["severity"] | "fixable", number>;
  caps: Gauge[];
  /** `seen` tells whether one of its hooks has ever run on this machine. */
  hosts: { name: string; label: string; installed: boolean; seen: boolean; sessions: number; active?: string }[];
  /** Of hooks in the last week, the latest first. */
  failures: { at: string; what: string }[];
  /** With the settings, and the folders. */
  problems: string[];
}

/** What a write did to a note. */
export interface Written {
  /** It can differ from the id that was given. */
  id: string;
  title: string;
  kind: string;
  scope: Scope;
  /** One word, such as `saved`, `edited`, `retired`, `moved`, `accepted`, `rejected` or `unchanged`. */
  outcome: string;
  /** Sentences for the user, as that a secret was taken out or an anchor leads nowhere. */
  notices: string[];
}

export interface Erasure {
  what: "note" | "turn" | "session";
  id: string;
  title: string;
  /** Every file that is changed or removed, as it is shown. */
  paths: string[];
  /** How many turns go. */
  turns: number;
  /** Git's history still has the text. */
  inGit: boolean;
  /** The ids of the notes that it had replaced, which stay past. */
  unreplaced: string[];
}
