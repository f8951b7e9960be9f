import type { ComponentChildren, VNode } from "preact";
import type { Marked } from "../../routes.ts";

const CODE_OR_BOLD = /(`)[^`\n]+`|\*\*[^\s/*][^*\n]*\*\*/g;

/** A title, a message or an excerpt, with only code, bold and the `ranges` marked up. It can stand inside a link. */
export function Sentence({ text, ranges = [] }: Pick<Marked, "text"> & Partial<Marked>): VNode {
  const between = (start: number, end: number): ComponentChildren[] => {
    const cuts = [start, ...ranges.flat().map((cut) => Math.min(Math.max(cut, start), end))];
    const pieces = cuts.map((cut, index) => text.slice(cut, cuts[index + 1] ?? end));
    return pieces.map((piece, index) => (piece && index % 2 ? <mark>{piece}</mark> : piece));
  };
  const nodes: ComponentChildren[] = [];
  let done = 0;
  for (const { 0: whole, 1: backtick, index } of text.matchAll(CODE_OR_BOLD)) {
    const [Tag, fence] = backtick ? (["code", 1] as const) : (["strong", 2] as const);
    nodes.push(between(done, index), <Tag>{between(index + fence, index + whole.length - fence)}</Tag>);
    done = index + whole.length;
  }
  return <>{[...nodes, between(done, text.length)]}</>;
}
