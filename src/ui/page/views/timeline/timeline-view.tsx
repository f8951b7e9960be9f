import type { VNode } from "preact";
import { sumOf } from "../../../../text/collections.ts";
import type { History } from "../../../routes.ts";
import { ClearFilters, DayFilter, SelectFilter, TextFilter } from "../../components/filters.tsx";
import { ViewHeader } from "../../components/layout.tsx";
import { Pager } from "../../components/pager.tsx";
import { Empty, Loaded, Notice } from "../../components/states.tsx";
import { amountOf, dayLabel, hostLabel } from "../../format.ts";
import { pageOf, type Params } from "../../state/address.ts";
import { useQuery } from "../../state/query.ts";
import { ActivityChart } from "./activity-chart.tsx";
import { ConversationView } from "./conversation.tsx";
import { SessionRow } from "./session-row.tsx";

const FILTERS = ["host", "branch", "file", "since", "until"];
const NOT_KEPT =
  "The settings turn conversations off, so new sessions are listed from the journal, without their turns.";

export function TimelineView({ params }: { params: Params }): VNode {
  return params.id ? (
    <ConversationView key={params.id} id={params.id} page={pageOf(params)} />
  ) : (
    <Sessions params={params} />
  );
}

function Sessions({ params }: { params: Params }): VNode {
  const { host, branch, file, since, until } = params;
  const query = useQuery("timeline", { host, branch, file, since, until, page: pageOf(params) });
  return (
    <div class="view">
      <ViewHeader title="Timeline">What was done, by day, across agents and branches.</ViewHeader>
      <div class="toolbar">
        <SelectFilter name="host" label="Agent" facets={query.data?.hosts} labelOf={hostLabel} />
        <SelectFilter name="branch" label="Branch" facets={query.data?.branches} />
        <TextFilter name="file" label="File or folder" icon="file" />
        <DayFilter name="since" label="From" />
        <DayFilter name="until" label="To" />
        <ClearFilters names={FILTERS} />
      </div>
      <Loaded query={query}>
        {(history) => (
          <div class="stack">
            {!history.keepsConversations && <Notice tone="info" lines={[NOT_KEPT]} />}
            {history.activity.length > 0 && <ActivityChart activity={history.activity} since={since} until={until} />}
            {history.days.map((day) => (
              <Day key={day.day} {...day} />
            ))}
            {history.days.length === 0 && <NoSessions isFiltered={FILTERS.some((name) => params[name])} />}
            <Pager of={history} />
          </div>
        )}
      </Loaded>
    </div>
  );
}

function Day({ day, sessions }: History["days"][number]): VNode {
  const turns = sumOf(sessions, (session) => session.turns.length);
  return (
    <section>
      <header class="group-heading">
        <h2>{dayLabel(day, "long")}</h2>
        <span class="muted">
          {amountOf(sessions.length, "session")}
          {turns > 0 && ` · ${amountOf(turns, "turn")}`}
        </span>
      </header>
      <ul class="card rows of-links">
        {sessions.map((session) => (
          <SessionRow key={session.id} {...session} />
        ))}
      </ul>
    </section>
  );
}

function NoSessions({ isFiltered }: { isFiltered: boolean }): VNode {
  return isFiltered ? (
    <Empty icon="timeline" title="No session fits" advice="Widen the dates, or clear a filter." />
  ) : (
    <Empty
      icon="timeline"
      title="No sessions yet"
      advice="Work with your agent in this project, and each turn shows here as it ends. If none does, run `carryover doctor`."
    />
  );
}
