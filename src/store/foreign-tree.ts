// corgispec v4 uses our folder names, and counts some of our files as errors. Its tree gets none of them.
import { join } from "node:path";
import { quietly } from "./errors.ts";
import { staysInside } from "./paths.ts";
import { readText } from "./read-file.ts";

const V4_MARK = /^## (?:Delivery Pointer|Permanent Constraints|Active Deliveries)|<!-- corgi:managed:start/m;

export function isCorgispecV4(root: string, { memoryDir, wikiDir }: { memoryDir: string; wikiDir: string }): boolean {
  return [`${memoryDir}/session-bridge.md`, `${memoryDir}/MEMORY.md`, `${wikiDir}/hot.md`]
    .map((file) => join(root, file))
    .some((path) => quietly(() => staysInside(root, path) && V4_MARK.test(readText(path, undefined, false) ?? "")));
}
