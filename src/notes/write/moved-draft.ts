// A note as the draft of its copy in another scope.
import { textOf, type FieldValue } from "../../text/front-matter.ts";
import type { Link } from "../../text/links.ts";
import type { Catalogue } from "../catalogue/catalogue.ts";
import type { Note, Scope } from "../note.ts";
import { keysFor } from "../read/aspects.ts";
import { ANCHOR_KEYS } from "../read/build-note.ts";
import { BY_HAND } from "../read/bullet.ts";
import { labelIn } from "../read/fields.ts";
import { RELATION_KEYS } from "../read/relations.ts";
import { resolve } from "../truth.ts";
import type { Changes, Draft } from "./draft.ts";
import { kindNamed } from "./kinds.ts";
import { linksIn } from "./pointers.ts";
import { defaultDescription } from "./private-notes.ts";
import { withFilesLine } from "./project-notes.ts";

/** The draft says these anew, in the form of its scope. */
const RESTATED = [
  ..."id type kind name title rule description date created since saved source status subject phase domain".split(" "),
  ..."tags tag expires valid_until valid_from relation relations metadata scope meant_for briefing".split(" "),
  ...ANCHOR_KEYS,
  ...Object.values(RELATION_KEYS).flat(),
];
/** What the user said, and where. */
const PRIVATE_KEY = /quote|session|transcript|conversation|^turns?$|^prompts?$|^said$/;
const SESSION_ID = /(?<![\w'’/-])(?:(?:in )?(?:session|turn) )?s-[a-z0-9]{6}(?:-t\d+)?(?![\w-])/.source;
const HOST_SESSION_ID = /\bsession [\da-f]{8}-[\da-f-]{27}/.source;
const ANY_SESSION = `(?:${SESSION_ID}|${HOST_SESSION_ID})`;
/** With the comma before it, or the brackets that hold nothing else. */
const SESSION_MENTION = new RegExp(` ?\\(${ANY_SESSION}(?:, ${ANY_SESSION})*\\)|,? ?${ANY_SESSION}`, "g");

export function draftFor(catalogue: Catalogue, note: Note, scope: Scope): Draft {
  const { id, kind, anchors, tags, subject, phase, expires, validFrom, fields } = note;
  const isShared = scope === "project";
  const cleaned = (text: string): string => (isShared ? text.replace(SESSION_MENTION, "").trim() : text);
  const { title, body } = isShared ? withoutPrivateLinks(catalogue, note) : note;
  const labels = new Map(
    body.split("\n").flatMap((line) => (labelIn(line) ? [labelIn(line) as [string, string]] : [])),
  );
  const restated = [...RESTATED, ...keysFor(fields, "occasion")];
  const isCarried = (key: string): boolean =>
    !restated.includes(key) && !labels.has(key) && !(isShared && PRIVATE_KEY.test(key));
  const carried = Object.entries(fields).filter(([key]) => isCarried(key));
  const description = note.description === defaultDescription(note) ? undefined : cleaned(note.description ?? "");
  const spec = kindNamed(kind);
  // An entry has no place of its own for these.
  const ofEntry = isShared && kindNamed(spec.inProject ?? kind).place?.form !== "page" && { description, phase };
  return {
    ...{ id, kind, scope, title, anchors, tags, subject, phase, expires, validFrom },
    description,
    body: cleaned(withFilesLine(body, anchors, [])),
    when: note.when.filter((phrase) => !isShared || ![...labels.values()].includes(phrase)),
    domain: note.domain ?? textOf(fields.domain),
    date: note.date ?? note.updated ?? catalogue.store.today,
    source: cleaned(note.source ?? "") || BY_HAND,
    status: note.status,
    fields: {
      ...Object.fromEntries(carried.map(([key, value]) => [key, flattened(value, cleaned)])),
      ...ofEntry,
      ...relationsOf(catalogue, note),
      ...(fields.briefing !== spec.briefing && {
        briefing: textOf(fields.briefing) ?? (isShared ? spec.briefing : undefined),
      }),
    },
  };
}

/** In the place of a link that those who read it could not follow. */
export function byNameAndId({ label }: Link, { id }: Note): string {
  return label ? `${label} (${id})` : id;
}

function withoutPrivateLinks(catalogue: Catalogue, note: Note): Pick<Note, "title" | "body"> {
  let { title, body } = note;
  for (const link of linksIn(note)) {
    const target = resolve(catalogue, link.written, note);
    if (!target || target.scope === "project") continue;
    [title = "", body = ""] = [title, body].map((text) => text.split(link.written).join(byNameAndId(link, target)));
  }
  return { title, body };
}

/** By id, since a name is looked for nearby first, and a private note's name says what it holds. */
function relationsOf(catalogue: Catalogue, note: Note): Changes {
  const entries = Object.entries(RELATION_KEYS).map(([name, [key]]) => {
    const references = note.relations[name as keyof Note["relations"]];
    return [key, references.map((reference) => resolve(catalogue, reference, note)?.id ?? reference)] as const;
  });
  return Object.fromEntries(entries.filter(([, ids]) => ids.length > 0)) as Changes;
}

/** Every form can hold a text and a list of texts. What is nested deeper is kept as JSON. */
function flattened(value: FieldValue, cleaned: (text: string) => string): string | string[] {
  const textFor = (one: FieldValue): string => cleaned(typeof one === "string" ? one : JSON.stringify(one));
  return Array.isArray(value) ? value.map(textFor) : textFor(value);
}
