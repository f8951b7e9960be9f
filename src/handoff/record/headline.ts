// What a session was about, in a few words.
import { clip } from "../../text/strings.ts";
import type { SessionRecord } from "./record.ts";
import { isAside, isBareCommand, mainRequestOf } from "./request.ts";

export function headlineOf(record: SessionRecord, length = 100): string {
  const { requests, remarks, commits, follows, title } = record;
  const main = mainRequestOf(record);
  if (main?.refersTo === "handoff" && follows) return clip(follows.goal, length);
  const planned = main?.plan?.state === "declined" ? undefined : main?.plan?.title;
  // The host names a session by its opening, which serves where that is too long to quote.
  const isTooLong = main === requests[0] && (main?.text.length ?? 0) > length;
  const told = remarks.find(({ kind }) => kind === "goal")?.text.replace(/^"|"$/g, "");
  const opening = requests.find((request) => !isAside(request) && !isBareCommand(request));
  const names = [planned, isTooLong && title, main?.text, told, title, opening?.text, commits[0]?.subject];
  return clip([...names, requests[0]?.text, remarks[0]?.text].find(Boolean) || "no request recorded", length);
}
