import type { VNode } from "preact";
import { clockOf } from "../../../../text/dates.ts";
import type { SessionSummary } from "../../../routes.ts";
import { Badge, Fact } from "../../components/labels.tsx";
import { amountOf, hostLabel } from "../../format.ts";
import { Sentence } from "../../markdown/sentence.tsx";
import { linkTo } from "../../state/address.ts";

export function SessionRow(session: SessionSummary): VNode {
  const { id, started, host, branch, goal, outcome, outcomeOf, turns, files, commits, open } = session;
  return (
    <li>
      <a class="row session" data-row href={linkTo("timeline", { id: turns[0] ?? id })}>
        <time class="muted">{started && clockOf(new Date(started))}</time>
        <div>
          <p class="row-title two-lines">
            <Sentence text={goal} />
          </p>
          {outcomeOf && (
            <p class="muted clipped">
              Later: <Sentence text={outcomeOf} />
            </p>
          )}
          {outcome && (
            <p class="row-text two-lines">
              <Sentence text={outcome} />
            </p>
          )}
          <p class="facts">
            <Fact icon="agent">{host && hostLabel(host)}</Fact>
            <Fact icon="branch">{branch}</Fact>
            <Fact icon="turn">{turns.length > 0 && amountOf(turns.length, "turn")}</Fact>
            <Fact icon="file">{files.length > 1 ? amountOf(files.length, "file") : files[0]}</Fact>
            <Fact icon="commit">{commits.length > 0 && amountOf(commits.length, "commit")}</Fact>
            {open.length > 0 && (
              <span title={open.join("\n")}>
                <Badge tone="warning">{open.length} left open</Badge>
              </span>
            )}
          </p>
        </div>
      </a>
    </li>
  );
}
