// Fills a kind's template from a Markdown body, and leaves out what stays empty.
import { filled, templateText } from "../../store/app.ts";
import { sectionsOf } from "../../text/markdown.ts";
import type { Kind } from "./kinds.ts";

type Slots = { values: Record<string, string>; lead: string; own: string };

const LABELLED = /^(?:[-*] )?\**([A-Za-z ]{3,30}?)\**:\** +(.+)/;

/** The text for each slot, and the rest of the body: what leads it, and the sections that are the writer's own. */
export function slotsIn(body: string, { sections: slots = {}, place }: Kind): Slots {
  const slotOf = (heading: string): string | undefined =>
    Object.keys(slots).find((slot) => new RegExp(`^(?:${slots[slot]})$`, "is").test(heading.replace(/:$/, "")));
  const lines = body.split("\n");
  const parts: Record<string, string[]> = {};
  let [target, level] = ["(lead)", 0];
  for (const section of sectionsOf(lines)) {
    const slot = slotOf(section.heading);
    // What stands deeper than a slot's heading belongs to that slot.
    if (slot) [target, level] = [slot, section.level];
    else if (section.level > 0 && section.level <= Math.max(level, 2)) [target, level] = ["(own)", 0];
    const from = section.level > 0 && !slot ? section.start - 1 : section.start;
    parts[target] = (parts[target] ?? []).concat(lines.slice(from, section.end));
  }
  // An entry's slots are labelled lines, so they may be given as such.
  if (place?.form === "fields") {
    parts["(lead)"] = (parts["(lead)"] ?? []).filter((line) => {
      const [, label = "", value = ""] = LABELLED.exec(line) ?? [];
      const slot = slotOf(label);
      return !(slot && (parts[slot] = [...(parts[slot] ?? []), value]));
    });
  }
  const textOf = (own: string[]): string => own.join("\n").replace(/^\s*\n/, "");
  const texts = Object.entries(parts).map(([name, own]) => [name, textOf(own).trimEnd()] as const);
  const { "(lead)": lead = "", "(own)": own = "", ...values } = Object.fromEntries(texts);
  return { values, lead, own };
}

/** A template is cut before each heading or labelled line, and a piece whose slot is empty is dropped. */
export function fromNoteTemplate(kind: string, values: Record<string, string | undefined>): string {
  const pieces = templateText(`notes/${kind}.md`).split(/^(?=## |- \*\*)/m);
  const kept = pieces.filter((piece) => values[/\{\{(\w+)\}\}/.exec(piece)?.[1] ?? ""]);
  return filled(kept.join(""), values).trimEnd();
}
