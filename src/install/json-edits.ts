// Edits that leave every other byte of a JSON file alone. jsonc-parser's own `modify` reformats the neighbouring lines,
// drops comments beside what it removes, and breaks `["a","b"]` when it removes the last item.
import { applyEdits, createScanner, parseTree, type Edit, type JSONPath, type Node } from "jsonc-parser";

/** Adds an item to the end of the list at `path`. What is missing or null on the way there is made. */
export function appendItem(text: string, path: string[], item: unknown): string {
  const depth = path.findIndex((_key, index) => !nodeAt(text, path.slice(0, index + 1)));
  const reached = depth < 0 ? path : path.slice(0, depth);
  const node = nodeAt(text, reached);
  if (!node) return appendItem(withObject(text), path, item);
  if (node.type === "null") {
    const content = depth < 0 ? "[]" : "{}";
    return appendItem(applyEdits(text, [{ offset: node.offset, length: node.length, content }]), path, item);
  }
  if (depth < 0) return appendTo(text, node, "", item);
  const value = path.slice(depth + 1).reduceRight<unknown>((inner, key) => ({ [key]: inner }), [item]);
  return appendTo(text, node, `${JSON.stringify(path[depth])}: `, value);
}

/** Adds a property to the end of the file's object. */
export function addProperty(text: string, key: string, value: unknown): string {
  const top = nodeAt(text, []);
  return top ? appendTo(text, top, `${JSON.stringify(key)}: `, value) : addProperty(withObject(text), key, value);
}

/** Removes the value at `path`, then each list or object around it that this leaves empty. */
export function removeItem(text: string, path: JSONPath): string {
  const value = nodeAt(text, path);
  const node = value?.parent?.type === "property" ? value.parent : value;
  if (!node?.parent) return text;
  const siblings = node.parent.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const ownComma = commaAfter(text, node);
  const comma = ownComma ?? (previous && commaAfter(text, previous));

  // The line break before the item may be what ends a comment, so it goes only if the item's line is left empty.
  const leading = text.slice(text.slice(0, node.offset).trimEnd().length, node.offset);
  const keepsLine = leading.includes("\n") && !/^,?[ \t]*\r?\n/.test(text.slice(endOf(node)));
  const offset = keepsLine ? node.offset : node.offset - leading.length;
  const edits: Edit[] = [{ offset, length: endOf(node) - offset, content: "" }];
  if (comma !== undefined) edits.push({ offset: comma, length: 1, content: "" });

  const result = applyEdits(text, edits);
  const around = nodeAt(result, path.slice(0, -1));
  const isEmpty = around && result.slice(around.offset + 1, endOf(around) - 1).trim() === "";
  return isEmpty ? removeItem(result, path.slice(0, -1)) : result;
}

/** For a file that is empty, or has only comments. */
function withObject(text: string): string {
  return `${text}${/[^\n]$/.test(text) ? "\n" : ""}{}${lineEndOf(text)}`;
}

function appendTo(text: string, container: Node, label: string, value: unknown): string {
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  const insert = (into: string, offset: number, content: string): string =>
    into.slice(0, offset) + content + into.slice(offset);
  if (last && !text.slice(container.offset, last.offset).includes("\n"))
    return insert(text, endOf(last), `, ${label}${JSON.stringify(value)}`);

  const lineEnd = lineEndOf(text);
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = indentAt(text, container.offset);
  const newLine = lineEnd + (last ? indentAt(text, last.offset) : outer + unit);
  // After a comment on the last item, so that the comment stays with it.
  const offset = text.slice(0, close).trimEnd().length;
  const hasTrailingComma = last !== undefined && commaAfter(text, last) !== undefined;
  const item = newLine + label + JSON.stringify(value, null, unit).replaceAll("\n", newLine);
  const closing = last || text.slice(offset, close).includes("\n") ? "" : lineEnd + outer;
  const appended = insert(text, offset, item + (hasTrailingComma ? "," : "") + closing);
  return !last || hasTrailingComma ? appended : insert(appended, endOf(last), ",");
}

/** Of two equal keys the last counts, as it does for the agent. */
function nodeAt(text: string, path: JSONPath): Node | undefined {
  const childAt = (node: Node | undefined, key: string | number): Node | undefined => {
    if (typeof key === "number") return node?.children?.[key];
    return node?.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
  };
  return path.reduce(childAt, parseTree(text, [], { allowTrailingComma: true }));
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

function lineEndOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}
