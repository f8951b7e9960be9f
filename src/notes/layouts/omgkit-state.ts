// Where an omgkit project stands. Apart from its reader, since the end of every turn asks for the phase.
import { readPage, textOf } from "../../text/front-matter.ts";

export const OMGKIT_FOLDER = ".omgkit";

const STEPS = /Steps Completed\W{1,6}(\d+) ?\/ ?(\d+)/i;
const COMPLETED = /^\W{0,4}Status\W{1,6}(?:completed?|done|shipped)\b/im;

export function isFeatureDone(text: string): boolean {
  const [, done, total] = STEPS.exec(text) ?? [];
  return (Number(total) > 0 && done === total) || COMPLETED.test(text);
}

/** From the text of state.yaml. */
export function omgkitState(text: string): { phase?: string; status?: string } {
  const { fields } = readPage(`---\n${text.replace(/^(?:---|```).*/gm, "")}\n---`);
  return { phase: textOf(fields.phase), status: textOf(fields.status)?.toLowerCase() };
}
