import type { VNode } from "preact";

const INLINE_CODE = /`([^`\n]+)`/;

/** A title or a message, in which only code is marked up. It can stand inside a link. */
export function Sentence({ text }: { text: string }): VNode {
  return <>{text.split(INLINE_CODE).map((piece, index) => (index % 2 ? <code>{piece}</code> : piece))}</>;
}
