// The sessions that Copilot CLI has kept. They are filed by id, so only a transcript's first line tells its project.
import { join } from "node:path";
import { namesIn } from "../../store/read-file.ts";
import type { PastSessions } from "../host.ts";
import { firstInLines, keptBelow, pastSessionAt } from "../past-files.ts";
import { objectOf, stringOf } from "../payload.ts";
import { sessionsFolder, TRANSCRIPT_NAME } from "./folder.ts";

export const pastSessions: PastSessions = {
  list(machine) {
    const top = sessionsFolder(machine);
    return namesIn(top).flatMap((id) => pastSessionAt(join(top, id, TRANSCRIPT_NAME), id));
  },

  startedIn: (path) => stringOf(objectOf(firstInLines(path, ({ data }) => objectOf(data))?.context).cwd),

  holds: keptBelow(sessionsFolder),
};
