import type { HookInput, Host } from "../hosts/host.ts";
import type { Store } from "../store/store.ts";

/** One hook call of one session. */
export interface HookCall {
  store: Store;
  host: Host;
  input: HookInput;
  /** The id of the session's record. Nothing if the payload names no session. */
  id?: string;
  /** It repeats a hook of a session that was started in another project. */
  isGuest?: boolean;
  /** The session ends with it. */
  isLast?: boolean;
  /** Logs a failure that the hook can go on after. */
  report: (error: unknown) => void;
}
