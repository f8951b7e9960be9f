import { useState } from "preact/hooks";
import type { NewNote, NoteDetail, Scope } from "../../routes.ts";
import { address } from "../state/address.ts";

/** A note as it stands in the form. Its lists have an item on each line, or for tags between commas. */
export type Draft = Record<"title" | "body" | "kind" | "tags" | "when" | "files", string> & { scope: Scope | "" };

/** What the typing began from. */
export interface Start {
  draft: Draft;
  version?: string;
}

interface Drafting {
  start: Start;
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  /** It was typed before the form was last closed. */
  isRestored: boolean;
  discard: () => void;
}

const BLANK: Draft = { title: "", body: "", kind: "decision", scope: "", tags: "", when: "", files: "" };

export function draftOf(note: Partial<NoteDetail>): Draft {
  const { title, body, kind, scope, tags, when, files } = note;
  const given = { title, body, kind, scope, tags: tags?.join(", "), when: when?.join("\n"), files: files?.join("\n") };
  return { ...BLANK, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}

export function noteOf({ title, body, kind, scope, tags, when, files }: Draft): NewNote {
  const itemsOf = (text: string, separator: string): string[] =>
    text.split(separator).flatMap((item) => item.trim() || []);
  const lists = { tags: itemsOf(tags, ","), when: itemsOf(when, "\n"), files: itemsOf(files, "\n") };
  return { title: title.trim(), body, kind, scope: scope || undefined, ...lists };
}

/** Only these are sent with an edit, so that the rest of the file stays as it is. */
export function changesOf(start: Draft, draft: Draft): Partial<NewNote> {
  const isChanged = (field: keyof Draft): boolean => start[field] !== draft[field];
  return Object.fromEntries(Object.entries(noteOf(draft)).filter(([field]) => isChanged(field as keyof Draft)));
}

/** What is typed lasts as long as the tab does, through Escape, the back button and a reload, until it is discarded. */
export function useDraft(name: string, fresh: Start): Drafting {
  const key = `draft ${address.value.params.project ?? ""} ${name}`;
  const [state, setState] = useState(() => {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? "null") as Pick<Drafting, "start" | "draft"> | null;
    return { start: fresh, draft: fresh.draft, ...kept, isRestored: kept !== null };
  });
  const change: Drafting["change"] = (changes) => {
    const next = { ...state, draft: { ...state.draft, ...changes } };
    setState(next);
    sessionStorage.setItem(key, JSON.stringify(next));
  };
  const discard = (): void => {
    sessionStorage.removeItem(key);
    setState({ start: fresh, draft: fresh.draft, isRestored: false });
  };
  return { ...state, change, discard };
}
