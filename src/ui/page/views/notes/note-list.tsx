import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { NoteSummary, Scope, Standing } from "../../../routes.ts";
import { Button } from "../../components/button.tsx";
import { ClearFilters, SelectFilter, TabFilter } from "../../components/filters.tsx";
import { Badge, Doubts } from "../../components/labels.tsx";
import { ViewHeader } from "../../components/layout.tsx";
import { Pager } from "../../components/pager.tsx";
import { Empty, Loaded, Notice } from "../../components/states.tsx";
import { createNote } from "../../editing/note-dialogs.tsx";
import { amountOf, capitalised, dayLabel, SCOPES } from "../../format.ts";
import { Sentence } from "../../markdown/sentence.tsx";
import { linkWith, pageOf, type Params } from "../../state/address.ts";
import { useQuery } from "../../state/query.ts";

const FILTERS = ["scope", "kind", "status", "standing", "tag"];
const STANDINGS = { "": "All", current: "Current", past: "Past", history: "Journal" };

export function NoteList({ params }: { params: Params }): VNode {
  const { kind, status, tag } = params;
  const [scope, standing] = [params.scope as Scope, params.standing as Standing];
  const query = useQuery("notes", { scope, kind, status, standing, tag, page: pageOf(params) });
  const facets = query.data?.facets;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = element.current?.querySelector("[data-row][aria-current=true]");
    if (row) row.scrollIntoView({ block: "nearest" });
    else element.current?.scrollTo(0, 0);
  }, [params.id, query.data?.page]);

  return (
    <div ref={element} class="view note-list">
      <ViewHeader
        title="Notes"
        aside={
          <Button look="primary" icon="plus" shortcut="c" onClick={createNote}>
            New note
          </Button>
        }
      >
        {query.data ? amountOf(query.data.total, "note") : "…"}
      </ViewHeader>
      <div class="toolbar">
        <TabFilter name="standing" label="Standing" choices={STANDINGS} />
        <span class="buttons">
          <SelectFilter name="scope" label="Scope" facets={facets?.scope} labelOf={capitalised} />
          <SelectFilter name="kind" label="Kind" facets={facets?.kind} labelOf={capitalised} />
          <SelectFilter name="status" label="Status" facets={facets?.status} labelOf={capitalised} />
        </span>
        {tag && <Badge tone="accent">#{tag}</Badge>}
        <ClearFilters names={FILTERS} />
      </div>
      <Loaded query={query}>
        {(list) => (
          <div class="stack">
            <Notice tone="warning" lines={list.problems} />
            {list.notes.length === 0 ? (
              <NoNotes
                isFiltered={FILTERS.some((name) => params[name])}
                hasOthers={list.facets.kind.some(({ value }) => value === "journal" || value === "session")}
              />
            ) : (
              <ul class="card rows of-links" aria-label="Notes">
                {list.notes.map((note) => (
                  <NoteRow key={note.id} note={note} params={params} />
                ))}
              </ul>
            )}
            <Pager of={list} />
          </div>
        )}
      </Loaded>
    </div>
  );
}

function NoteRow({ note, params }: { note: NoteSummary; params: Params }): VNode {
  const { id, title, gist, kind, scope, date, standing } = note;
  return (
    <li>
      <a
        class={`row note-row ${standing}`}
        data-row
        href={linkWith({ id, page: params.page })}
        aria-current={id === params.id}
      >
        <div>
          <p class="row-title two-lines">
            <Sentence text={title} />
          </p>
          <p class="row-text clipped">
            <Sentence text={gist} />
          </p>
        </div>
        <p class="facts">
          <span class="doubts">
            <Doubts note={note} />
          </span>
          <span class="clipped">{capitalised(kind)}</span>
          <span>{SCOPES[scope].label}</span>
          <span>{date && dayLabel(date)}</span>
        </p>
      </a>
    </li>
  );
}

function NoNotes({ isFiltered, hasOthers }: { isFiltered: boolean; hasOthers: boolean }): VNode {
  return isFiltered ? (
    <Empty icon="notes" title="No note fits" advice="Clear a filter to see more." />
  ) : (
    <Empty
      icon="notes"
      title={hasOthers ? "Only the journal so far" : "No notes yet"}
      advice="A note is a rule that later sessions are told. Write one here, keep a passage from the timeline, or tell your agent “remember that…”."
    />
  );
}
