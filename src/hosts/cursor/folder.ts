import { join } from "node:path";
import type { Machine } from "../../store/machine.ts";

/** No variable moves its hooks or its chats. */
export function cursorFolder({ home }: Machine): string {
  return join(home, ".cursor");
}

/** `top` is the user's home, or a project's top. */
export function hooksFileBelow(top: string): string {
  return join(top, ".cursor", "hooks.json");
}
