// Every path that a host tells of, in a payload or a transcript, gets its one spelling here.
import type { Event } from "../handoff/record/event.ts";
import { nativePath } from "../store/windows-paths.ts";
import type { HookInput, Host, PastSessions } from "./host.ts";

/** The fields of inputs, events, actions and past sessions that hold a path, or a list of them. */
const PATH_FIELDS = "cwd launchDir transcriptPath envFile base folder path edit paths restored".split(" ");

export function withNativePaths(host: Host, platform = process.platform): Host {
  if (platform !== "win32") return host;
  const respelled = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(respelled);
    return typeof value === "string" ? nativePath(value, platform) : value;
  };
  const native = <T extends object>(fields: T): T =>
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [key, PATH_FIELDS.includes(key) ? respelled(value) : value]),
    ) as T;
  const nativeEvent = (event: Event): Event =>
    "action" in event ? { ...event, action: native(event.action) } : native(event);
  const nativeInput = (input: HookInput): HookInput => ({ ...native(input), events: input.events.map(nativeEvent) });
  const nativeSessions = ({ list, startedIn, holds }: PastSessions): PastSessions => ({
    holds,
    list: (...args) =>
      list(...args).map(({ events, ...session }) => ({
        ...native(session),
        events: events && (() => events().map(nativeEvent)),
      })),
    startedIn: startedIn && ((...args) => respelled(startedIn(...args)) as string | undefined),
  });

  const { inputOf, transcript, pastSessions } = host;
  return {
    ...host,
    inputOf: (...args) => nativeInput(inputOf(...args)),
    transcript: { ...transcript, eventsOf: (...args) => transcript.eventsOf(...args).map(nativeEvent) },
    pastSessions: pastSessions && nativeSessions(pastSessions),
  };
}
