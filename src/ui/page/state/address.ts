// All that says what is shown is in the fragment: `#/VIEW?id=ID&FILTER=VALUE`.
import { Shared } from "./shared.ts";
import { takeToken } from "./token.ts";

export type ViewName = "now" | "timeline" | "search" | "notes" | "review" | "health";
export type Params = Record<string, string | undefined>;

interface Address {
  view: string;
  params: Params;
  /** Names the step of the browser's history. It stays the same while the address is only replaced. */
  visit: string;
}

export const address = new Shared<Address>({ view: "now", params: {}, visit: "" });

export function followAddress(): void {
  addEventListener("hashchange", readAddress);
  readAddress();
}

function readAddress(): void {
  takeToken();
  if (typeof history.state !== "string") history.replaceState(crypto.randomUUID(), "");
  const [path = "", ...query] = location.hash.slice(2).split("?");
  const params = Object.fromEntries(new URLSearchParams(query.join("?")));
  address.set({ view: path || "now", params, visit: history.state as string });
}

/** Within the project that is shown, unless `params` names another. */
export function linkTo(view: ViewName, params: Params = {}): string {
  const given = Object.entries({ project: address.value.params.project, ...params });
  const query = new URLSearchParams(given.flatMap(([name, value]) => (value ? [[name, value]] : []))).toString();
  return `#/${view}${query && `?${query}`}`;
}

/** The present address with some values changed. A changed filter leads back to the first page. */
export function linkWith(changes: Params): string {
  const { view, params } = address.value;
  return linkTo(view as ViewName, { ...params, page: undefined, ...changes });
}

/** To a note or a turn, by its kind. */
export function linkToKept({ id, kind }: { id: string; kind: string }, params: Params = {}): string {
  return linkTo(kind === "turn" ? "timeline" : "notes", { id, ...params });
}

export function go(link: string): void {
  if (link !== location.hash) history.pushState(null, "", link);
  readAddress();
}

/** Leaves no step for the back button. */
export function goInPlace(link: string): void {
  history.replaceState(history.state, "", link);
  readAddress();
}

export function pageOf({ page }: Params): number | undefined {
  const number = Number(page);
  return Number.isInteger(number) && number > 0 ? number : undefined;
}
