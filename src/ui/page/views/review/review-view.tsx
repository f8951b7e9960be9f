import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Review } from "../../../routes.ts";
import { ViewHeader } from "../../components/layout.tsx";
import { paged, Pager } from "../../components/pager.tsx";
import { Empty, Loaded } from "../../components/states.tsx";
import { amountOf } from "../../format.ts";
import { announce, announceFailure, useAction } from "../../state/action.ts";
import type { Params } from "../../state/address.ts";
import { useQuery } from "../../state/query.ts";
import { Candidate } from "./candidate.tsx";
import { Conflict } from "./conflict.tsx";
import type { Deciding } from "./deciding.ts";

const PAGE_SIZE = 20;

interface Question {
  key: string;
  render: (deciding: Deciding) => VNode;
}

export function ReviewView({ params }: { params: Params }): VNode {
  const query = useQuery("review", {});
  return (
    <div class="view reading">
      <ViewHeader title="Review">What agents picked up from you, and notes that disagree.</ViewHeader>
      <Loaded query={query}>{(review) => <Queue review={review} params={params} />}</Loaded>
    </div>
  );
}

function questionsOf({ candidates, conflicts }: Review): Question[] {
  return [
    ...conflicts.map((conflict): Question => ({
      key: conflict.notes.map(({ id }) => id).join(" "),
      render: (deciding) => <Conflict conflict={conflict} {...deciding} />,
    })),
    ...candidates.map((candidate): Question => ({
      key: candidate.id,
      render: (deciding) => <Candidate candidate={candidate} {...deciding} />,
    })),
  ];
}

/** The current one stays the same when others arrive. Once it is settled, the one that takes its place is. */
function useCurrent(keys: string[]): [string | undefined, (key: string) => void] {
  const last = useRef({ key: "", place: 0 });
  const [, redraw] = useState({});
  const key = keys.includes(last.current.key) ? last.current.key : keys[Math.min(last.current.place, keys.length - 1)];
  if (key) last.current = { key, place: keys.indexOf(key) };
  const choose = (chosen: string): void => {
    last.current.key = chosen;
    redraw({});
  };
  return [key, choose];
}

function Queue({ review, params }: { review: Review; params: Params }): VNode {
  // Until the next answer comes, so that a second key press decides the next one.
  const [settled, setSettled] = useState<string[]>([]);
  useLayoutEffect(() => setSettled([]), [review]);
  const page = paged(
    questionsOf(review).filter(({ key }) => !settled.includes(key)),
    params,
    PAGE_SIZE,
  );
  const [current, choose] = useCurrent(page.items.map(({ key }) => key));
  const { run } = useAction(announceFailure);
  const decide =
    (key: string): Deciding["decide"] =>
    (write) =>
      run(async () => {
        announce(await write());
        setSettled((earlier) => [...earlier, key]);
      });

  if (page.total === 0) {
    return (
      <Empty
        icon="good"
        title="Nothing to review"
        advice="When you correct an agent or state a rule, it shows here for you to accept or reject. So do notes that disagree."
      />
    );
  }
  return (
    <div class="stack">
      <p class="facts">
        <span>{amountOf(review.candidates.length, "candidate")}</span>
        <span>{amountOf(review.conflicts.length, "conflict")}</span>
        <span class="key-hint">
          <kbd>j</kbd> <kbd>k</kbd> to move
        </span>
      </p>
      {page.items.map(({ key, render }) => (
        <article
          key={key}
          class="card question"
          data-row
          tabIndex={-1}
          aria-current={key === current}
          onFocusIn={() => choose(key)}
        >
          {render({ isCurrent: key === current, decide: decide(key) })}
        </article>
      ))}
      <Pager of={page} />
    </div>
  );
}
