// corgispec v4 uses our folder names, and counts some of our files as errors. Its tree gets none of them.
import { join } from "node:path";
import { staysInside } from "./paths.ts";
import { readText } from "./read-file.ts";

const V4_MARK = /^## (?:Delivery Pointer|Permanent Constraints|Active Deliveries)|<!-- corgi:managed:start/m;

export function isCorgispecV4(root: string, { memoryDir, wikiDir }: { memoryDir: string; wikiDir: string }): boolean {
  return [`${memoryDir}/session-bridge.md`, `${memoryDir}/MEMORY.md`, `${wikiDir}/hot.md`].some((file) => {
    try {
      return staysInside(root, join(root, file)) && V4_MARK.test(readText(join(root, file)) ?? "");
    } catch {
      return false;
    }
  });
}
