import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { InjectionSummary, Now } from "../../../routes.ts";
import { Button } from "../../components/button.tsx";
import { Meter } from "../../components/labels.tsx";
import { Card } from "../../components/layout.tsx";
import { amountOf, dayLabel, figure } from "../../format.ts";
import { Sentence } from "../../markdown/sentence.tsx";
import { linkToKept } from "../../state/address.ts";

const SHOWN_AT_A_TIME = 6;
const OCCASIONS: Record<string, string> = {
  "session-start": "Session start",
  "subagent-start": "Subagent start",
  prompt: "Prompt",
  file: "File opened",
  command: "Command",
  "tool-failure": "Error",
};

export function Injected({ days, tokens, by, recent }: Now["injected"]): VNode {
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  return (
    <Card title="Injected lately" aside={<span class="muted">Last {amountOf(days, "day")}</span>}>
      {recent.length === 0 ? (
        <p class="nothing">Nothing yet. What the hooks tell your agent shows here, with its cost.</p>
      ) : (
        <div class="budget">
          <p>
            <strong class="large">{figure(tokens)}</strong> tokens
          </p>
          {Object.entries(by)
            .sort(([, one], [, other]) => other - one)
            .map(([hook, cost]) => (
              <p key={hook} class="cost">
                {OCCASIONS[hook] ?? hook}
                <Meter fraction={cost / tokens} />
                <span>{figure(cost)}</span>
              </p>
            ))}
        </div>
      )}
      <ul class="rows">
        {recent.slice(0, shown).map((injection) => (
          <Injection {...injection} />
        ))}
        {recent.length > shown && (
          <li>
            <Button look="quiet" icon="down" onClick={() => setShown(shown + SHOWN_AT_A_TIME)}>
              Show earlier ones
            </Button>
          </li>
        )}
      </ul>
    </Card>
  );
}

function Injection({ day, by, tokens, held, otherLines }: InjectionSummary): VNode {
  return (
    <li>
      <details class="injection">
        <summary>
          <span>{OCCASIONS[by] ?? by}</span>
          <span class="muted">{dayLabel(day)}</span>
          <span class="muted">{amountOf(tokens, "token")}</span>
        </summary>
        <ul>
          {held.map((kept) => (
            <li key={kept.id}>
              <a href={linkToKept(kept)}>
                <Sentence text={kept.title} />
              </a>
            </li>
          ))}
          {otherLines > 0 && <li class="muted">{amountOf(otherLines, "line")} whose words are not kept</li>}
          {otherLines + held.length === 0 && <li class="muted">No note or turn that is still kept</li>}
        </ul>
      </details>
    </li>
  );
}
