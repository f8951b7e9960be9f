import type { VNode } from "preact";
import type { Match } from "../../../routes.ts";
import { Icon } from "../../components/icon.tsx";
import { Badge, Fact } from "../../components/labels.tsx";
import { Button } from "../../components/button.tsx";
import { Empty, Loaded, Notice } from "../../components/states.tsx";
import { amountOf, capitalised, dayLabel, SCOPES } from "../../format.ts";
import { Sentence } from "../../markdown/sentence.tsx";
import { goInPlace, linkToKept, linkWith, pageOf, type Params } from "../../state/address.ts";
import { useQuery } from "../../state/query.ts";

const PAGE_SIZE = 25;
const MOST_PAGES = 4;

export function Results({ words, params }: { words: string; params: Params }): VNode {
  const pages = Math.min(pageOf(params) ?? 1, MOST_PAGES);
  const [allProjects, limit] = [Boolean(params.all), pages * PAGE_SIZE];
  const only = (["notes", "turns"] as const).find((choice) => choice === params.only);
  const query = useQuery("search", { query: words, allProjects, history: Boolean(params.past), only, limit });
  const advice = allProjects ? "Try fewer or other words." : "Try fewer or other words, or search all projects.";
  return (
    <Loaded query={query}>
      {({ results, hidden, problems }) => (
        <div class="stack">
          <Notice tone="warning" lines={problems} />
          <p class="facts" role="status">
            {results.length >= limit ? `The best ${results.length} results` : amountOf(results.length, "result")}
            {hidden > 0 && <a href={linkWith({ past: "1" })}>Show {amountOf(hidden, "past note")}</a>}
          </p>
          {results.length === 0 ? (
            <Empty icon="search" title="Nothing matches" advice={advice} />
          ) : (
            <ul class="card rows of-links" aria-label="Results">
              {results.map((match) => (
                <Result key={`${match.project.id} ${match.id}`} match={match} namesProject={allProjects} />
              ))}
            </ul>
          )}
          {results.length >= limit && pages < MOST_PAGES && (
            <Button onClick={() => goInPlace(linkWith({ page: String(pages + 1) }))}>Show more</Button>
          )}
        </div>
      )}
    </Loaded>
  );
}

function Result({ match, namesProject }: { match: Match; namesProject: boolean }): VNode {
  const { kind, scope, title, snippet, date, branch, marks, project } = match;
  const isTurn = kind === "turn";
  return (
    <li>
      <a class="row match" data-row href={linkToKept(match, namesProject ? { project: project.id } : {})}>
        <Icon name={isTurn ? "turn" : "notes"} />
        <div>
          <p class="row-title two-lines">
            <Sentence {...title} />
          </p>
          <p class="row-text">
            <Sentence {...snippet} />
          </p>
          <p class="facts">
            {namesProject && <Badge tone="accent">{project.name}</Badge>}
            <Fact>{capitalised(kind)}</Fact>
            <Fact>{!isTurn && SCOPES[scope].label}</Fact>
            <Fact>{date && dayLabel(date)}</Fact>
            <Fact icon="branch">{branch}</Fact>
            {marks.map((mark) => (
              <span class="doubt">{mark}</span>
            ))}
          </p>
        </div>
      </a>
    </li>
  );
}
