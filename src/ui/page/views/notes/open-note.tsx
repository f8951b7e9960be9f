import type { VNode } from "preact";
import type { NoteDetail } from "../../../routes.ts";
import { Icon } from "../../components/icon.tsx";
import { Badge, Doubts } from "../../components/labels.tsx";
import { NoteLinks } from "../../components/note-links.tsx";
import { Loaded, Notice } from "../../components/states.tsx";
import { capitalised, dayLabel, SCOPES } from "../../format.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Sentence } from "../../markdown/sentence.tsx";
import { address, linkTo, linkWith } from "../../state/address.ts";
import { useQuery } from "../../state/query.ts";
import { NoteActions } from "./note-actions.tsx";
import { Properties } from "./properties.tsx";

export function OpenNote({ id }: { id: string }): VNode {
  const query = useQuery("note", { id });
  const list = linkWith({ id: undefined, page: address.value.params.page });
  return (
    <article class="view open-note" aria-label="Note">
      <div class="note-bar">
        <a class="back" href={list}>
          <Icon name="left" />
          All notes
        </a>
        {query.data && <NoteActions note={query.data} list={list} />}
      </div>
      <Loaded query={query}>{(note) => <Note note={note} />}</Loaded>
    </article>
  );
}

function Note({ note }: { note: NoteDetail }): VNode {
  const { title, kind, scope, date, description, body, links, overruledBy } = note;
  return (
    <div class="stack">
      <header>
        <h2 class="note-title">
          <Sentence text={title} />
        </h2>
        <p class="facts">
          <Badge>{capitalised(kind)}</Badge>
          <Doubts note={note} />
          <span>
            {SCOPES[scope].label}: {SCOPES[scope].seenBy.toLowerCase()}
          </span>
          {date && <span>{dayLabel(date)}</span>}
        </p>
      </header>
      <Warnings {...note} />
      {description && description !== title && <p class="muted">{description}</p>}
      {body && <Markdown text={body} links={links} />}
      <Properties {...note} />
      <NoteLinks title="Disagrees with" notes={note.conflicts} />
      <NoteLinks title="Overruled by" notes={overruledBy ? [overruledBy] : []} />
      <NoteLinks title="Replaced by" notes={note.replacedBy} />
      <NoteLinks title="Replaces" notes={note.replaces} />
      <NoteLinks title="Linked from" notes={note.backlinks} />
    </div>
  );
}

function Warnings({ standing, status, stale, inConflict, readOnly }: NoteDetail): VNode {
  const review = <a href={linkTo("review")}>Settle it in Review.</a>;
  return (
    <>
      {standing === "past" && <Notice tone="info" lines={[`This note is ${status}, so agents are not told it.`]} />}
      {status === "candidate" && <Notice tone="info">This note waits for your decision. {review}</Notice>}
      {inConflict && <Notice tone="warning">Another note says otherwise. {review}</Notice>}
      {stale.length > 0 && (
        <Notice
          tone="warning"
          lines={["The code that it is tied to has changed. Check that it still holds.", ...stale]}
        />
      )}
      {readOnly && <Notice tone="info" lines={[readOnly]} />}
    </>
  );
}
