import type { VNode } from "preact";
import type { Now } from "../../../routes.ts";
import { TabFilter } from "../../components/filters.tsx";
import { Meter } from "../../components/labels.tsx";
import { Card } from "../../components/layout.tsx";
import { Empty } from "../../components/states.tsx";
import { capitalised, figure } from "../../format.ts";
import { Sentence } from "../../markdown/sentence.tsx";
import { Part } from "./part.tsx";

export function Briefing({ briefing, asText }: { briefing: Now["briefing"]; asText: boolean }): VNode {
  const { text, tokens, budget } = briefing;
  return (
    <Card
      title="Next briefing"
      aside={<TabFilter name="as" label="Form" choices={{ "": "By part", text: "Exact text" }} />}
    >
      <div class="budget">
        <p>
          <strong class="large">{figure(tokens)}</strong> of {figure(budget)} tokens
        </p>
        <Meter fraction={tokens / budget} />
      </div>
      {asText ? <pre class="exact-text">{text}</pre> : <Parts {...briefing} />}
    </Card>
  );
}

function Parts({ parts, budget }: Now["briefing"]): VNode {
  const filled = parts.filter(({ lines }) => lines.length > 0);
  const empty = parts.filter(({ lines }) => lines.length === 0);
  return (
    <>
      {filled.map((part) => (
        <Part key={part.name} part={part} budget={budget} />
      ))}
      {filled.length === 0 && (
        <Empty
          icon="now"
          title="Nothing to tell yet"
          advice="Work with your agent in this project. After its first turn, the next session is told where the work stands."
        />
      )}
      {empty.length > 0 && (
        <details class="part">
          <summary>
            <h3>Parts that are out</h3>
            <span class="muted">{empty.length}</span>
          </summary>
          <dl class="pairs">
            {empty.map(({ name, reason }) => (
              <div key={name}>
                <dt>{capitalised(name)}</dt>
                <dd>
                  <Sentence text={reason} />
                </dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </>
  );
}
