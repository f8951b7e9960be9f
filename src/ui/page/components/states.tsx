// What stands in for content, or beside it: nothing yet, not yet, and not at all.
import type { ComponentChildren, VNode } from "preact";
import { range } from "../../../text/collections.ts";
import { Sentence } from "../markdown/sentence.tsx";
import { linkWith } from "../state/address.ts";
import { refresh, type Query } from "../state/query.ts";
import type { Failure } from "../state/server.ts";
import { Button } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";

const FAILURE_TITLES: Partial<Record<Failure["code"], string>> = {
  stopped: "The server has stopped",
  token: "This page needs its token",
  missing: "This is not in the memory",
};

interface EmptyProps {
  icon: IconName;
  title: string;
  /** What to do. */
  advice: string;
  children?: ComponentChildren;
}

export function Empty({ icon, title, advice, children }: EmptyProps): VNode {
  return (
    <div class="empty">
      <span class="empty-icon">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      <p>
        <Sentence text={advice} />
      </p>
      {children}
    </div>
  );
}

interface NoticeProps {
  tone: "info" | "warning" | "error";
  lines?: string[];
  children?: ComponentChildren;
}

/** With nothing to say it is left out. */
export function Notice({ tone, lines = [], children }: NoticeProps): VNode | null {
  if (lines.length === 0 && !children) return null;
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : undefined}>
      <Icon name={tone} />
      <div>
        {lines.map((line) => (
          <p>
            <Sentence text={line} />
          </p>
        ))}
        {children}
      </div>
    </div>
  );
}

export function Failed({ failure }: { failure: Failure }): VNode {
  return (
    <div role="alert">
      <Empty icon="warning" title={FAILURE_TITLES[failure.code] ?? "This could not be shown"} advice={failure.message}>
        {failure.code === "missing" || failure.code === "input" ? (
          <a class="button plain" href={location.hash.includes("id=") ? linkWith({ id: undefined }) : "#/now"}>
            Go back
          </a>
        ) : (
          <Button onClick={refresh}>Try again</Button>
        )}
      </Empty>
    </div>
  );
}

export function Loaded<Data>({ query, children }: { query: Query<Data>; children: (data: Data) => VNode }): VNode {
  if (query.data) {
    return (
      <div class="loaded" aria-busy={query.pending}>
        {children(query.data)}
      </div>
    );
  }
  return query.failure ? <Failed failure={query.failure} /> : <Loading />;
}

export function Loading(): VNode {
  return (
    <div class="skeleton" role="status" aria-label="Loading" aria-busy="true">
      {range(6).map(() => (
        <span />
      ))}
    </div>
  );
}
