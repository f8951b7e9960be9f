import { useRef, useState } from "preact/hooks";
import type { Written } from "../../routes.ts";
import { capitalised } from "../format.ts";
import { refresh } from "./query.ts";
import type { Failure } from "./server.ts";
import { Shared } from "./shared.ts";

interface Message {
  text: string;
  details?: string[];
  isFailure?: boolean;
}

export interface Action {
  /** Does nothing while an earlier one is under way. */
  run: (write: () => Promise<void>) => Promise<void>;
  busy: boolean;
  failure?: Failure;
}

export const message = new Shared<Message | undefined>(undefined);

export function announce({ outcome, title, notices }: Written): void {
  message.set({ text: `${capitalised(outcome)}: ${title}`, details: notices });
}

export function announceFailure({ message: text }: Failure): void {
  message.set({ text, isFailure: true });
}

/** A write, after which the page is refreshed. */
export function useAction(onFailure?: (failure: Failure) => void): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });
  const isRunning = useRef(false);
  const run: Action["run"] = async (write) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ ...state, busy: true });
    try {
      await write();
      setState({ busy: false });
    } catch (failure) {
      setState({ busy: false, failure: failure as Failure });
      onFailure?.(failure as Failure);
    }
    isRunning.current = false;
    refresh();
  };
  return { ...state, run };
}
