import type { VNode } from "preact";
import { Fact } from "../../components/labels.tsx";
import { ViewHeader } from "../../components/layout.tsx";
import { Loaded } from "../../components/states.tsx";
import type { Params } from "../../state/address.ts";
import { useQuery } from "../../state/query.ts";
import { Briefing } from "./briefing.tsx";
import { Injected } from "./injected.tsx";
import { Waiting } from "./waiting.tsx";

export function NowView({ params }: { params: Params }): VNode {
  const query = useQuery("now", {});
  return (
    <div class="view">
      <ViewHeader title="Now" aside={<Fact icon="branch">{query.data?.branch}</Fact>}>
        What the next session will be told, and what is still open.
      </ViewHeader>
      <Loaded query={query}>
        {({ briefing, waiting, injected }) => (
          <div class="columns">
            <Briefing briefing={briefing} asText={params.as === "text"} />
            <div class="stack">
              <Waiting items={waiting} />
              <Injected {...injected} />
            </div>
          </div>
        )}
      </Loaded>
    </div>
  );
}
