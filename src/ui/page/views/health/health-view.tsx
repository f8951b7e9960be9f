import type { VNode } from "preact";
import type { Health } from "../../../routes.ts";
import { Badge, type Tone } from "../../components/labels.tsx";
import { ViewHeader } from "../../components/layout.tsx";
import { Loaded, Notice } from "../../components/states.tsx";
import type { Params } from "../../state/address.ts";
import { useQuery } from "../../state/query.ts";
import { Findings } from "./findings.tsx";
import { Failures, Hosts } from "./hosts.tsx";
import { Caps, Stored } from "./sizes.tsx";

const VERDICTS: Record<Health["verdict"], { tone: Tone; label: string }> = {
  PASS: { tone: "good", label: "Lint passes" },
  WARN: { tone: "warning", label: "Lint warns" },
  FAIL: { tone: "error", label: "Lint fails" },
};

export function HealthView({ params }: { params: Params }): VNode {
  const query = useQuery("health", {});
  const verdict = query.data && VERDICTS[query.data.verdict];
  return (
    <div class="view">
      <ViewHeader title="Health" aside={verdict && <Badge tone={verdict.tone}>{verdict.label}</Badge>}>
        Whether the memory is in order, and whether the hooks run.
      </ViewHeader>
      <Loaded query={query}>
        {(health) => (
          <div class="columns">
            <div class="stack">
              <Notice tone="warning" lines={health.problems} />
              <Findings health={health} params={params} />
              <Hosts {...health} />
              <Failures {...health} />
            </div>
            <div class="stack">
              <Caps {...health} />
              <Stored {...health} />
            </div>
          </div>
        )}
      </Loaded>
    </div>
  );
}
