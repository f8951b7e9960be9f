import type { ComponentChildren, VNode } from "preact";
import type { NoteSummary } from "../../routes.ts";
import { Icon, type IconName } from "./icon.tsx";

export type Tone = "neutral" | "accent" | "good" | "warning" | "error";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}

/** One item in a line of details. Without words it is left out. */
export function Fact({ icon, children }: { icon?: IconName; children: ComponentChildren }): VNode | null {
  if (!children) return null;
  return (
    <span class="fact">
      {icon && <Icon name={icon} />}
      <span class="clipped">{children}</span>
    </span>
  );
}

/** Says nothing of a note that simply holds. */
export function Doubts({ note }: { note: NoteSummary }): VNode {
  return (
    <>
      {note.standing !== "current" && note.status !== "current" && (
        <Badge tone={note.status === "candidate" ? "accent" : "neutral"}>{note.status}</Badge>
      )}
      {note.stale.length > 0 && <Badge tone="warning">stale</Badge>}
      {note.inConflict && <Badge tone="error">conflict</Badge>}
    </>
  );
}

/** It repeats a figure that stands beside it. */
export function Meter({ fraction, tone = "accent" }: { fraction: number; tone?: Tone }): VNode {
  return (
    <span class={`meter ${tone}`} aria-hidden="true">
      <span style={{ width: `${Math.min(1, fraction || 0) * 100}%` }} />
    </span>
  );
}
