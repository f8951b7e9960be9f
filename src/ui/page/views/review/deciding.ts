import type { Written } from "../../../routes.ts";

export interface Deciding {
  /** The keys act on it. */
  isCurrent: boolean;
  decide: (write: () => Promise<Written>) => void;
}
