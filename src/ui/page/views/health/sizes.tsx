import type { VNode } from "preact";
import type { Health } from "../../../routes.ts";
import { Meter, type Tone } from "../../components/labels.tsx";
import { Card } from "../../components/layout.tsx";
import { amountOf, figure, SCOPES, sizeLabel } from "../../format.ts";
import { linkTo } from "../../state/address.ts";

const NEARLY_FULL = 0.8;

function toneOf(fraction: number): Tone {
  if (fraction > 1) return "error";
  return fraction >= NEARLY_FULL ? "warning" : "accent";
}

export function Caps({ caps }: Health): VNode {
  return (
    <Card title="Caps">
      {caps.length === 0 && <p class="nothing">No file with a cap is here yet.</p>}
      <ul class="rows">
        {caps.map(({ label, used, cap, unit }) => (
          <li key={label} class="cap">
            <span>{label}</span>
            <span class="muted">
              {figure(used)} of {figure(cap)} {unit}
            </span>
            <Meter fraction={used / cap} tone={toneOf(used / cap)} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Stored({ scopes, conversations: { kept, days, sessions, bytes } }: Health): VNode {
  const term = days > 0 ? `Kept for ${amountOf(days, "day")}` : "Kept for good";
  return (
    <Card title="Stored">
      <ul class="rows">
        {scopes.map(({ scope, current, past }) => (
          <li key={scope} class="cap">
            <a href={linkTo("notes", { scope })}>{SCOPES[scope].label} notes</a>
            <span class="muted">
              {figure(current)} current, {figure(past)} past
            </span>
          </li>
        ))}
        <li class="cap">
          <a href={linkTo("timeline")}>Conversations</a>
          <span class="muted">
            {amountOf(sessions, "session")}, {sizeLabel(bytes)}
          </span>
          <span class="facts">{kept ? term : "New ones are not kept"}</span>
        </li>
      </ul>
    </Card>
  );
}
