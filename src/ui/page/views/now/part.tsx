import type { VNode } from "preact";
import { groupBy } from "../../../../text/collections.ts";
import type { BriefingPart } from "../../../routes.ts";
import { Meter } from "../../components/labels.tsx";
import { amountOf, capitalised, figure } from "../../format.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Sentence } from "../../markdown/sentence.tsx";

export function Part({ part, budget }: { part: BriefingPart; budget: number }): VNode {
  const { name, tokens, share, reason, lines, leftOut } = part;
  const dropped = lines.filter(({ shown }) => !shown);
  return (
    <details class="part" open>
      <summary data-row>
        <h3>{capitalised(name)}</h3>
        <span class="muted">
          {amountOf(tokens, "token")} · {Math.round((tokens / budget) * 100)}%
        </span>
        <Meter fraction={tokens / budget} tone={leftOut.length > 0 ? "warning" : "accent"} />
      </summary>
      <div class="part-body">
        <Lines lines={lines.filter(({ shown }) => shown)} />
        <p class="reason">
          <Sentence text={capitalised(reason)} />.{" "}
          {share > 0 && `Reserved share: ${figure(Math.round(share * budget))} tokens.`}
        </p>
        {dropped.length > 0 && (
          <details class="dropped">
            <summary>{amountOf(dropped.length, "line")} that did not fit</summary>
            <Lines lines={dropped} />
          </details>
        )}
      </div>
    </details>
  );
}

function Lines({ lines }: Pick<BriefingPart, "lines">): VNode {
  const sections = groupBy(lines, ({ heading }) => heading);
  return (
    <>
      {[...sections].map(([heading, under]) => (
        <div key={heading}>
          {sections.size > 1 && <h4>{heading}</h4>}
          {[...groupBy(under, ({ label }) => label)].map(([label, group]) => (
            <div key={label} class="lines">
              {label && <p class="overline">{label}</p>}
              <Markdown text={group.map(({ text }) => text).join("\n")} breaks />
            </div>
          ))}
        </div>
      ))}
    </>
  );
}
