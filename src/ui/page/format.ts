// Days, amounts and names as the page shows them.
import { dayOf, daysBetween } from "../../text/dates.ts";
import { HOST_TITLES } from "../../text/host-titles.ts";
import type { Scope } from "../routes.ts";

const LOCALE = "en-US";
const NEAR_DAYS = ["Today", "Yesterday"];

export const SCOPES: Record<Scope, { label: string; seenBy: string }> = {
  project: { label: "Project", seenBy: "The team, through git" },
  local: { label: "Local", seenBy: "Only you, in this project" },
  user: { label: "User", seenBy: "Only you, in all your projects" },
};

/** At noon, so that no change of the clocks moves it to another day. */
export function dateOf(day: string): Date {
  return new Date(`${day}T12:00`);
}

/** Takes a day or a moment. The year is left out while it is this one. */
export function dayLabel(when: string, weekday?: "long"): string {
  const date = when.includes("T") ? new Date(when) : dateOf(when);
  if (Number.isNaN(date.getTime())) return when;
  const today = new Date();
  const year = date.getFullYear() === today.getFullYear() ? undefined : "numeric";
  const near = NEAR_DAYS[daysBetween(dayOf(date), dayOf(today))];
  return near ?? date.toLocaleDateString(LOCALE, { weekday, month: "short", day: "numeric", year });
}

export function figure(amount: number): string {
  return amount.toLocaleString(LOCALE);
}

export function amountOf(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function sizeLabel(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function hostLabel(host: string): string {
  return (HOST_TITLES as Record<string, string>)[host] ?? host;
}
