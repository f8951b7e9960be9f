import { loadTask, type Load } from "../briefing/load/load.ts";
import type { Store } from "../store/store.ts";
import { finishTakingIn } from "./past-transcripts.ts";

/** `agent` names a profile under `agents` in the settings. */
export function load(store: Store, task: string, { agent }: { agent?: string } = {}): Load {
  finishTakingIn(store);
  return loadTask(store, task, agent);
}
