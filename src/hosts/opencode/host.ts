// The payloads come from our own plugin, in plugin.ts.
import { HOST_TITLES } from "../../text/host-titles.ts";
import { commonInput, agentOf } from "../dialect.ts";
import type { HookInput, Host } from "../host.ts";
import { objectOf, objectsOf, stringOf } from "../payload.ts";
import { opencodeInstructions } from "./instructions.ts";
import { pastSessions } from "./past-sessions.ts";
import { filesOf, promptIn, transcript } from "./transcript.ts";

export const opencode: Host = {
  name: "opencode",
  title: HOST_TITLES.opencode,
  sessionVariable: "CARRYOVER_OPENCODE_SESSION",
  instructions: opencodeInstructions,
  transcript,
  pastSessions,

  inputOf(payload): HookInput {
    const [args, agent, output] = [objectOf(payload.args), objectOf(payload.agent), stringOf(payload.output)];
    const cwd = stringOf(payload.cwd);
    return {
      ...commonInput(payload),
      pid: Number(payload.pid) || undefined,
      scripted: payload.scripted === true,
      events: [{ type: "place", cwd }, ...objectsOf(payload.lines).flatMap((line) => transcript.eventsOf(line, {}))],
      prompt: promptIn(stringOf(payload.prompt) ?? ""),
      paths: filesOf(args),
      command: stringOf(args.command),
      failure: output ? { command: stringOf(args.command) ?? "", output } : undefined,
      agent: agentOf(agent.id, agent.name),
    };
  },

  outputOf: (reply) => JSON.stringify(reply),
};
