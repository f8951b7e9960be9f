import type { VNode } from "preact";
import { linkTo } from "../state/address.ts";

const SESSION_OR_TURN_ID = /\b(s-[a-z\d]{6}(?:-t\d+)?)\b/;

/** Where a note came from, in free words. Each session or turn that they name is a link. */
export function Source({ text }: { text: string }): VNode {
  const pieces = text.split(SESSION_OR_TURN_ID);
  return (
    <>{pieces.map((piece, index) => (index % 2 ? <a href={linkTo("timeline", { id: piece })}>{piece}</a> : piece))}</>
  );
}
