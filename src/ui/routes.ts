// What the page may ask of the server. Each route is `POST /api/NAME`, with its input as JSON and the header
// `Authorization: Bearer TOKEN`. The printed address is `http://127.0.0.1:PORT/#token=TOKEN`.
import type * as Shape from "../memory/browse/shapes.ts";

export type * from "../memory/browse/shapes.ts";

/** The body of every answer whose status is not 200. `error` is a sentence for the user. */
export interface Refusal {
  error: string;
  /** `changed`: the note is no longer at that `version`. `token`: the address is not that of this launch. */
  code: "token" | "origin" | "input" | "missing" | "changed" | "refused" | "failed";
}

/** `project` is a project's id. Without it, the one that the page was started in. */
type Route<Input, Result> = { input: Input & { project?: string }; result: Result };
type ById = { id: string };

/** What is empty is cleared. `files` are anchors from the project's top. */
export interface NoteFields {
  title: string;
  body?: string;
  tags?: string[];
  when?: string[];
  files?: string[];
}

/** Without a scope, the kind's usual one. */
export type NewNote = NoteFields & { kind: string; scope?: Shape.Scope };

export interface Projects {
  /** The one that the page was started in is the first. */
  projects: Shape.ProjectSummary[];
  /** What a new note can be, each with its usual scope. */
  kinds: { name: string; scope: Shape.Scope }[];
  demo: boolean;
}

export interface Routes {
  projects: Route<object, Projects>;
  /** Cheap enough to ask every two seconds. */
  stamp: Route<object, Shape.Stamp>;

  now: Route<object, Shape.Now>;
  closeItem: Route<ById, ById>;

  /** The days are inclusive. `file` may be a folder. */
  timeline: Route<
    Partial<Record<"host" | "branch" | "file" | "since" | "until", string>> & { page?: number },
    Shape.History
  >;
  /** `id` is a session's. A turn's id gives the page that has the turn. */
  conversation: Route<ById & { page?: number }, Shape.Conversation>;
  /** Saves a note whose source is the turn. The passage goes in its title and body. */
  keepPassage: Route<NewNote & { turn: string }, Shape.Written>;

  /** The last word may be unfinished. `history` adds past notes. */
  search: Route<
    { query: string; allProjects?: boolean; history?: boolean; only?: "notes" | "turns"; limit?: number },
    Shape.Matches
  >;

  /** The newest first. The journal and the working files are listed only for their `kind`, or the standing `history`. */
  notes: Route<
    { scope?: Shape.Scope; kind?: string; status?: string; standing?: Shape.Standing; tag?: string; page?: number },
    Shape.NoteList
  >;
  note: Route<ById, Shape.NoteDetail>;
  createNote: Route<NewNote, Shape.Written>;
  editNote: Route<ById & Partial<NoteFields> & { version: string }, Shape.Written>;
  /** Saves a successor, of the same kind and scope unless others are given. */
  supersedeNote: Route<ById & NoteFields & Partial<NewNote>, Shape.Written>;
  /** Ends it without a successor. */
  retireNote: Route<ById & { version?: string }, Shape.Written>;
  moveNote: Route<ById & { scope: Shape.Scope }, Shape.Written>;

  /** For a note, a turn or a session. It writes nothing. */
  previewForget: Route<ById, Shape.Erasure>;
  forget: Route<ById, Shape.Erasure>;

  review: Route<object, Shape.Review>;
  acceptCandidate: Route<ById & Partial<Pick<NewNote, "title" | "body" | "kind" | "scope">>, Shape.Written>;
  rejectCandidate: Route<ById, Shape.Written>;
  /** The note `keep` supersedes those that it disagrees with, or of its own texts keeps the one numbered `text`. */
  settleConflict: Route<{ keep: string; text?: number }, Shape.Written>;

  health: Route<object, Shape.Health>;
  /** Mends every finding that is `fixable`. `failures` say why a fix could not be made. */
  fixFindings: Route<object, { fixed: number; failures: string[] }>;
}

export type RouteName = keyof Routes;
export type Input<Name extends RouteName> = Routes[Name]["input"];
export type Result<Name extends RouteName> = Routes[Name]["result"];
