// The chats that Cursor has kept, in a folder for each workspace.
import { basename, isAbsolute, join, sep } from "node:path";
import type { Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { ancestorsOf, isInside } from "../../store/paths.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import type { PastSession, PastSessions } from "../host.ts";
import { eventsInFile, firstInLines, pastSessionAt } from "../past-files.ts";
import { objectOf, objectsOf } from "../payload.ts";
import { cursorFolder } from "./folder.ts";
import { transcript } from "./transcript.ts";

export const pastSessions: PastSessions = {
  list(machine, roots) {
    const [projects, slugs] = [join(cursorFolder(machine), "projects"), roots.map(slugOf)];
    const workspaces = namesIn(projects).filter((name) =>
      slugs.some((slug) => `${slugOf(name)}-`.startsWith(`${slug}-`)),
    );
    return workspaces.flatMap((name) => chatsIn(join(projects, name, "agent-transcripts")));
  },

  // `/a/b-c` and `/a/b/c` share a folder, and a chat does not name its workspace. The first path that a tool was given does.
  startedIn(path, roots) {
    const workspaceOf = (given: string): string | undefined =>
      roots
        .flatMap((root) => ancestorsOf(given).filter((folder) => isInside(root, folder)))
        .find((folder) => path.split(sep).some((name) => slugOf(name) === slugOf(folder)));
    return firstInLines(path, (line) => pathsIn(line).map(workspaceOf).find(Boolean));
  },

  holds: () => true,
};

function slugOf(path: string): string {
  return (path.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-");
}

/** `ID/ID.jsonl`, or `ID.jsonl` from older versions. */
function chatsIn(folder: string): PastSession[] {
  return namesIn(folder).flatMap((name) => {
    const id = basename(name, ".jsonl");
    const path = name === id ? join(folder, id, `${id}.jsonl`) : join(folder, name);
    // Read whole, it is taken in by its times, and so adds nothing to what the hooks have kept.
    return pastSessionAt(path, id, { events: () => eventsIn(path) });
  });
}

function eventsIn(path: string): Event[] {
  const events = eventsInFile(transcript, path);
  // Older versions write no time at all.
  const { birthtimeMs, mtimeMs } = statOf(path) ?? { birthtimeMs: 0, mtimeMs: 0 };
  const begun = Math.floor(
    Math.min(birthtimeMs || mtimeMs, mtimeMs, ...events.flatMap(({ at }) => at ?? []).slice(0, 1)),
  );
  return events.map((event, index) => ({ ...event, at: event.at ?? begun - events.length + index }));
}

function pathsIn({ message }: JsonObject): string[] {
  const values = objectsOf(objectOf(message).content).flatMap(({ input }) => Object.values(objectOf(input)));
  return values.filter(
    (value): value is string => typeof value === "string" && !value.includes("\n") && isAbsolute(value),
  );
}
