import type { VNode } from "preact";
import { range, sumOf } from "../../../../text/collections.ts";
import { DAY_MS, dayOf, daysBetween } from "../../../../text/dates.ts";
import type { History } from "../../../routes.ts";
import { amountOf, dateOf, dayLabel } from "../../format.ts";
import { go, linkWith } from "../../state/address.ts";

type Activity = History["activity"];
type Bar = { since: string; until: string; turns: number; sessions: number };

const [FEWEST_BARS, MOST_BARS] = [28, 92];

/** They end on the last day of work. Over a long time, each holds several days. */
function barsOf(activity: Activity): Bar[] {
  const [first = "", last = ""] = [activity[0]?.day, activity.at(-1)?.day];
  const span = Math.max(FEWEST_BARS, daysBetween(first, last) + 1);
  const width = Math.ceil(span / MOST_BARS);
  const before = (days: number): string => dayOf(dateOf(last).getTime() - days * DAY_MS);
  return range(Math.ceil(span / width))
    .reverse()
    .map((place) => {
      const [since, until] = [before((place + 1) * width - 1), before(place * width)];
      const days = activity.filter(({ day }) => day >= since && day <= until);
      return { since, until, turns: sumOf(days, (day) => day.turns), sessions: sumOf(days, (day) => day.sessions) };
    });
}

function captionOf({ since, until, turns, sessions }: Bar): string {
  const days = since === until ? dayLabel(since) : `${dayLabel(since)} to ${dayLabel(until)}`;
  return `${days}: ${amountOf(turns, "turn")} in ${amountOf(sessions, "session")}`;
}

/** A click on a bar does what the two date fields do, which serve the keyboard. */
export function ActivityChart({
  activity,
  since,
  until,
}: {
  activity: Activity;
  since?: string;
  until?: string;
}): VNode {
  const bars = barsOf(activity);
  const most = Math.max(1, ...bars.map(({ turns }) => turns));
  const isChosen = (bar: Bar): boolean => (!since || bar.until >= since) && (!until || bar.since <= until);
  const toggle = (bar: Bar): void =>
    go(
      linkWith(
        bar.since === since && bar.until === until ? { since: "", until: "" } : { since: bar.since, until: bar.until },
      ),
    );
  const total = `${amountOf(
    sumOf(activity, (day) => day.turns),
    "turn",
  )} on ${amountOf(activity.length, "day")}`;
  return (
    <figure class="card activity">
      <figcaption>
        <strong>{total}</strong>
        <span class="muted">Tallest bar: {amountOf(most, "turn")}</span>
      </figcaption>
      <div class="bars" role="img" aria-label={`Activity: ${total}`}>
        {bars.map((bar) =>
          bar.sessions === 0 ? (
            <span key={bar.since} class="bar idle" />
          ) : (
            <span
              key={bar.since}
              class={isChosen(bar) ? "bar chosen" : "bar"}
              title={captionOf(bar)}
              onClick={() => toggle(bar)}
            >
              <span style={{ height: `${(bar.turns / most) * 100}%` }} />
            </span>
          ),
        )}
      </div>
      <div class="axis">
        {[bars[0]?.since, bars[Math.floor(bars.length / 2)]?.since, bars.at(-1)?.until].map((day = "") => (
          <span>{dayLabel(day)}</span>
        ))}
      </div>
    </figure>
  );
}
