// A note that is about to be saved: checked, redacted, and given its scope.
import { UsageError } from "../../store/errors.ts";
import { randomId } from "../../store/hash.ts";
import type { Store } from "../../store/store.ts";
import { parseDay } from "../../text/dates.ts";
import { oneLine, plainText, slugOf, unique } from "../../text/strings.ts";
import { activeChange } from "../change.ts";
import { idFor, SCOPES, type Note, type Scope } from "../note.ts";
import { TITLE_LENGTH } from "../read/build-note.ts";
import { kindNamed, type Kind } from "./kinds.ts";

export type Changes = Record<string, string | string[]>;

/** What a note says, and what it is found by. */
export type Content = Pick<Note, "title" | "body" | "anchors" | "tags" | "when">;

/** Only `kind` and `title` are needed. */
export interface Draft {
  kind: string;
  title: string;
  body?: string;
  scope?: Scope;
  description?: string;
  /** As `captureAnchor` gives them. */
  anchors?: string[];
  tags?: string[];
  /** What someone would be doing when it matters. */
  when?: string[];
  subject?: string;
  phase?: string;
  /** Of a rule. */
  domain?: string;
  /** The notes that it replaces. They must exist, and are marked. */
  supersedes?: string[];
  expires?: string;
  validFrom?: string;
  /** Keeps it as a candidate until a person accepts it. */
  propose?: boolean;
  source?: string;

  // For a note that comes from elsewhere.
  id?: string;
  date?: string;
  status?: string;
  /** Further keys, such as `superseded_by`, `invalidated` or `extends`. */
  fields?: Partial<Changes>;
}

type Filled = Required<Pick<Draft, "id" | "body" | "scope" | "date" | "source" | "anchors" | "tags" | "supersedes">>;

export interface Prepared extends Omit<Draft, keyof Filled>, Filled {
  spec: Kind;
  /** The change that it was saved during. */
  change?: string;
  /** For a note in the local scope: the scope that was asked for, if that is not its kind's own. */
  meantFor?: Scope;
  /** Why it is not in the scope that was asked for. */
  notice?: string;
}

const ID_LENGTH = 6;
const VALUE_LENGTH = 300;
const NOT_SHARED =
  "This project has no memory of its own, so the note is in the local scope, private to you. `carryover init` makes one to share.";

export function prepare(store: Store, draft: Draft): Prepared {
  const line = (text: string | undefined): string | undefined => lineOf(store, text);
  const named = kindNamed(draft.kind);
  if (draft.scope) assertScope(draft.scope);
  const {
    title = "",
    body = "",
    anchors = [],
    tags = [],
    when = [],
  } = checkedContent(store, { ...draft, title: draft.title ?? "" });
  assertShort([draft.subject, draft.phase, draft.domain]);

  const [validFrom, expires] = [dayFor(draft.validFrom, "--valid-from"), dayFor(draft.expires, "--expires")];
  // A note that comes from elsewhere is taken as it is.
  if (!draft.date && validFrom && expires && expires < validFrom)
    throw new UsageError(`It would expire on ${expires}, before it holds from ${validFrom}. Check the dates.`);

  const wanted = draft.scope ?? named.scope;
  const scope = wanted === "project" && !store.initialised ? "local" : wanted;
  const spec = scope === "project" && named.inProject ? kindNamed(named.inProject) : named;
  const change = draft.date || scope === "user" ? undefined : activeChange(store);
  const subject = line(draft.subject);
  const about = line(draft.domain) ?? /^([^.:/]+)[.:/]/.exec(subject ?? "")?.[1] ?? tags[0] ?? "";
  return {
    ...draft,
    id: draft.id ?? idFor(spec.name, randomId(ID_LENGTH)),
    kind: spec.name,
    spec,
    title,
    body,
    description: line(draft.description),
    scope,
    anchors,
    tags,
    when,
    subject,
    domain: spec.name === "rule" ? slugOf(about) || "general" : undefined,
    phase: line(draft.phase) ?? change?.phase,
    change: change?.name,
    supersedes: draft.supersedes ?? [],
    date: draft.date ?? store.today,
    expires,
    validFrom,
    source: line(draft.source) ?? "user",
    meantFor: scope === "local" && (wanted === "project") !== (named.scope === "project") ? wanted : undefined,
    notice: scope === wanted || draft.propose ? undefined : NOT_SHARED,
  };
}

export function assertScope(scope: Scope): void {
  if (!SCOPES.includes(scope)) throw new UsageError(`"${scope}" is not a scope. Use ${SCOPES.join(", ")}.`);
}

/** As it is stored. What was not given stays undefined. */
export function checkedContent(store: Store, { title, body, anchors, tags, when }: Partial<Content>): Partial<Content> {
  const lines = (texts: string[]): string[] => unique(texts.flatMap((text) => lineOf(store, text) ?? []));
  const said = lineOf(store, title);
  if (title !== undefined && !said) throw new UsageError("The title is empty. Say in one line what is true.");
  if (said && said.length > TITLE_LENGTH)
    throw new UsageError(`The title is over ${TITLE_LENGTH} characters. Put the rest in --body.`);
  assertShort([...(tags ?? []), ...(when ?? [])]);
  return {
    title: said,
    body: body && plainText(store.redact(body)).trim(),
    anchors: anchors && unique(anchors),
    tags: tags && lines(tags.flatMap((tag) => tag.split(","))),
    when: when && lines(when),
  };
}

function lineOf(store: Store, text: string | undefined): string | undefined {
  return oneLine(store.redact(text ?? "")) || undefined;
}

function assertShort(values: (string | undefined)[]): void {
  const long = values.find((value) => (value ?? "").length > VALUE_LENGTH);
  if (long) throw new UsageError(`"${long.slice(0, 40)}…" is over ${VALUE_LENGTH} characters. Put the rest in --body.`);
}

function dayFor(written: string | undefined, flag: string): string | undefined {
  const day = written === undefined ? undefined : parseDay(written);
  if (written !== undefined && !day) throw new UsageError(`"${written}" is not a date. Give ${flag} as YYYY-MM-DD.`);
  return day;
}

/** The keys that every form of note has, where they have a value. */
export function commonFields(note: Prepared): Changes {
  const { status, subject, tags, when, anchors: files, supersedes: updates, validFrom, expires } = note;
  return filledFields({ status, subject, tags, when, files, updates, valid_from: validFrom, expires, ...note.fields });
}

export function filledFields(fields: Partial<Changes>): Changes {
  return Object.fromEntries(Object.entries(fields).flatMap(([key, value]) => (value?.length ? [[key, value]] : [])));
}
