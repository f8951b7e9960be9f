import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CheckFilter, TabFilter, TextFilter } from "../../components/filters.tsx";
import { ViewHeader } from "../../components/layout.tsx";
import { Empty } from "../../components/states.tsx";
import type { Params } from "../../state/address.ts";
import { Results } from "./results.tsx";

export function focusSearch(): void {
  const field = document.querySelector<HTMLInputElement>("input[name=q]");
  field?.focus({ preventScroll: true });
  field?.select();
}

export function SearchView({ params }: { params: Params }): VNode {
  useLayoutEffect(focusSearch, []);
  return (
    <div class="view reading">
      <ViewHeader title="Search" />
      <search class="search-box">
        <TextFilter name="q" label="Search notes and turns" icon="search" />
      </search>
      <div class="toolbar">
        <TabFilter name="only" label="What to search" choices={{ "": "Everything", notes: "Notes", turns: "Turns" }} />
        <CheckFilter name="all" label="All projects" />
        <CheckFilter name="past" label="Past notes" />
      </div>
      {params.q?.trim() ? (
        <Results words={params.q} params={params} />
      ) : (
        <Empty
          icon="search"
          title="Find what was said or noted"
          advice="Type a few words, a file name or an error. Search matches words, not meaning, so use those that you used then."
        />
      )}
    </div>
  );
}
