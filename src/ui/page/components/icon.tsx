import type { VNode } from "preact";

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const RING = circle(12, 12, 9);

const PATHS = {
  logo: "M5 19v-4a5 5 0 0 1 5-5h9m-4-4 4 4-4 4",
  now: "M13 3 5 13.5h6L10.5 21 19 10.5h-6z",
  timeline: `${RING}M12 7v5l3.5 2`,
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5 20.5 20.5`,
  notes: "M7 3h7l5 5v11a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9 12.5h6M9 16.5h4",
  review: "M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 2.5h5L16 13h5",
  health: "M2.5 12H7l2.5-7 5 14 2.5-7h4.5",
  turn: "M6 4h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7l-5 4v-4a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z",
  branch: `${circle(7, 18, 2.5)}${circle(17, 7, 2.5)}M7 3.5v12M17 9.5c0 5-3.5 7.5-7.5 8.2`,
  commit: `${circle(12, 12, 3.5)}M3 12h5.5M15.5 12H21`,
  file: "M7 3h7l5 5v11a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM13.5 3v5.5H19",
  agent: "M5 7l5 5-5 5M13 17h6",
  user: `${circle(12, 8, 4)}M4.5 20.5c1-6.5 14-6.5 15 0`,
  plus: "M12 5v14M5 12h14",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6 6 18",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  erase: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13",
  replace: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  move: "M3 5h6l2 3h10v11H3zM9 13.5h6m-2-2.5 2.5 2.5L13 16",
  retire: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  keep: "M6 3.5h12V21l-6-4.5L6 21z",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  down: "M6 9.5l6 6 6-6",
  warning: "M12 3.5 21.5 20h-19zM12 10v4M12 17v.1",
  error: `${RING}M9 9l6 6M15 9l-6 6`,
  info: `${RING}M12 11v5.5M12 7.7v.1`,
  good: `${RING}M8 12.5l3 3 5-6`,
  open: RING,
  light: `${circle(12, 12, 4)}M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4`,
  dark: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  system: "M3 4.5h18v12H3zM8.5 20.5h7M12 16.5v4",
  keyboard: "M2.5 6h19v12h-19zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
