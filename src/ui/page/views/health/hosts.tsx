import type { VNode } from "preact";
import { clockOf } from "../../../../text/dates.ts";
import { joined } from "../../../../text/strings.ts";
import type { Health } from "../../../routes.ts";
import { Badge, type Tone } from "../../components/labels.tsx";
import { Card } from "../../components/layout.tsx";
import { amountOf, dayLabel } from "../../format.ts";

function stateOf({ installed, seen }: Health["hosts"][number]): { tone: Tone; words: string } {
  if (!installed) return { tone: "neutral", words: "Not installed" };
  return seen ? { tone: "good", words: "Hooks have run" } : { tone: "warning", words: "No hook has run yet" };
}

export function Hosts({ hosts }: Health): VNode {
  return (
    <Card title="Agents">
      <ul class="rows">
        {hosts.map((host) => (
          <li key={host.name} class="host">
            <strong>{host.label}</strong>
            <span class="muted">
              {joined(
                [host.sessions > 0 && amountOf(host.sessions, "session"), host.active && dayLabel(host.active)],
                " · ",
              )}
            </span>
            <Badge tone={stateOf(host).tone}>{stateOf(host).words}</Badge>
          </li>
        ))}
      </ul>
      {!hosts.some(({ installed }) => installed) && (
        <p class="nothing">
          Run <code>carryover install</code> to wire the hooks into your agents.
        </p>
      )}
    </Card>
  );
}

export function Failures({ failures }: Health): VNode {
  return (
    <Card title="Hook failures" aside={<span class="muted">Last 7 days</span>}>
      <ul class="rows">
        {failures.map(({ at, what }) => (
          <li>
            <pre>{what}</pre>
            <time class="facts" dateTime={at}>
              {dayLabel(at)}, {clockOf(new Date(at))}
            </time>
          </li>
        ))}
      </ul>
      {failures.length === 0 ? (
        <p class="nothing">No hook has failed.</p>
      ) : (
        <p class="nothing">
          Run <code>carryover doctor</code> to check the installation.
        </p>
      )}
    </Card>
  );
}
