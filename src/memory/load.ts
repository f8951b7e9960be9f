import { loadTask, type Load } from "../briefing/load/load.ts";
import type { Store } from "../store/store.ts";
import { finishTakingIn, type OnProgress } from "./past-transcripts.ts";

/** `agent` names a profile under `agents` in the settings. */
export function load(store: Store, task: string, { agent }: { agent?: string } = {}, progress?: OnProgress): Load {
  finishTakingIn(store, progress);
  return loadTask(store, task, agent);
}
