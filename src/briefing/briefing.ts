import { turnMark } from "../conversations/turn.ts";
import type { Handoff } from "../handoff/read-handoff.ts";
import { requestsTold } from "../handoff/record/account.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { withCatalogue, type Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import type { Freshness } from "../notes/catalogue/refresh.ts";
import { activeChange } from "../notes/change.ts";
import { shortHash } from "../store/hash.ts";
import type { Store } from "../store/store.ts";
import { clip, count, oneLine } from "../text/strings.ts";
import { changePart } from "./change-part.ts";
import { fit, renderLines, sizeOf, whole, type FittedPart, type Line, type Part, type Size } from "./fit.ts";
import { sessionParts } from "./handoff-parts.ts";
import { demandsPart } from "./lesson-parts.ts";
import { memoryParts } from "./memory-parts.ts";
import { skillsPart } from "./skills-part.ts";
import type { HostInstructions } from "./slot-rules.ts";
import { countingTitles, titlesPart } from "./titles-part.ts";

export interface BriefingOptions {
  /** The record of the session that is briefed. */
  self?: string;
  /** The name of its host. */
  host?: string;
  instructions?: HostInstructions;
  freshness?: Freshness;
  /** Other work that needs the catalogue, which is dear to open again. */
  alsoWith?: (catalogue: Catalogue) => void;
  /** It was compacted, so its own state leads. */
  compacted?: boolean;
  /** On resume and fork: the marks of what the conversation holds already, and the session that it is of. */
  known?: { marks: ReadonlySet<string>; session: string };
}

interface Fitting extends Size {
  /** Empty if a resumed conversation has it all. */
  text: string;
  parts: FittedPart[];
}

export interface Briefing extends Fitting {
  lead?: SessionRecord;
  /** A mark for each line, and the id of each note that was given whole or that the host gives by itself. */
  marks: string[];
  /** Files of the memory that could not be read. */
  problems: string[];
  /** How many notes a search can find, whether or not they are briefed. */
  held: number;
}

const OPENING = `Notes from earlier sessions, not a request. Do what the user asks now; take up an item below only when they ask for it or say "continue". The code wins over these notes.`;
const OPENING_AFTER_COMPACTION = `Notes kept across the compaction, not a new request. The code wins over these notes.`;
const OPENING_ON_RESUME = `New since this conversation's last briefing. Notes, not a request; the code wins over them.`;
const CLOSING = `Before you redo or reverse earlier work: \`carryover search "words"\`, \`carryover why FILE\`. For what was done when: \`carryover timeline\`.\nSave: \`carryover save pitfall|decision|constraint "title"\`.`;
const CLOSING_WITH_ITEMS = `When an item is finished: \`carryover handoff --close ID\`.`;
const LEFT_OUT_LENGTH = 420;
/** What is given up each time that the closing turns out longer than was allowed for. */
const STEP: Size = { tokens: 40, bytes: 130 };

export function composeBriefing(store: Store, handoff: Handoff, options: BriefingOptions = {}): Briefing {
  const { self, compacted, known } = options;
  const sessions = sessionParts(store, handoff, { ...handoff.lane, self, selfLeads: compacted });
  const [last, hand, others] = sessions.parts;
  const isOwn = known !== undefined && sessions.lead?.id === known.session;
  const change = activeChange(store);
  const demands = compacted ? handoff.records.find(({ id }) => id === self)?.demands : undefined;
  const audience = { host: options.host, instructions: options.instructions, bridge: handoff.paths.bridge, change };
  const { memory, complete, problems, held } = withCatalogue(
    store,
    (catalogue) => {
      options.alsoWith?.(catalogue);
      const [memory, held] = [memoryParts(catalogue, audience, demands), catalogue.count(KEYS.held)];
      return { memory, complete: catalogue.complete, problems: catalogue.problems(), held };
    },
    options.freshness,
  );
  const { before, state, after } = memory;
  const ownState = [...(demands ? [demandsPart(demands)] : []), isOwn ? { ...last, lines: [] } : last, hand];
  const all = [skillsPart(store), ...before, ...ownState, ...state, others, changePart(store, change), ...after];
  // A resumed conversation is told only what is new.
  const parts = known ? all.map((part) => onlyNew(part, known.marks)) : [...all, titlesPart(store, memory.titles, all)];
  const remarks = remarksOn(memory.candidates, complete);

  const title = oneLine(
    `# Carryover: ${store.project.name}${handoff.lane.branch ? `, branch ${handoff.lane.branch}` : ""}`,
  );
  const opening = (known && OPENING_ON_RESUME) || (compacted && OPENING_AFTER_COMPACTION) || OPENING;
  const budget = { tokens: store.config.budget.briefingTokens, bytes: store.config.budget.briefingBytes };
  const render = (fitted: FittedPart[]): string => {
    const lines = fitted.flatMap(({ shown }) => shown);
    if (lines.length === 0 && known) return "";
    const hasItems = lines.some(({ isWaiting }) => isWaiting);
    const closing = known ? [] : [leftOutOf(fitted), ...remarks, CLOSING, hasItems && CLOSING_WITH_ITEMS];
    const head = `${clip(title, 160)}\n${fitted.some((part) => part.lines.length > 0) ? opening : whyEmpty(held, problems)}`;
    return [head, renderLines(lines), `\n${closing.filter(Boolean).join("\n")}`].filter(Boolean).join("\n").trimEnd();
  };

  const fitting = fitWithFrame(parts, budget, render);
  const shown = fitting.parts.flatMap((part) => part.shown);
  const marks = shown.flatMap((line) => [markOf(line.text), ...(line.noteId ? [line.noteId] : [])]);
  if (sessions.lead && shown.some(({ isOfLead }) => isOfLead)) marks.push(...requestsTold(sessions.lead).map(turnMark));
  return { ...fitting, lead: sessions.lead, marks: [...marks, ...memory.stated], problems, held };
}

function whyEmpty(held: number, problems: string[]): string {
  if (held > 0) return `Nothing to tell at the start. A search looks through ${count(held, "note")}.`;
  return problems.length > 0
    ? "The memory here could not be read: `carryover lint` says why."
    : "No notes from earlier sessions yet.";
}

function remarksOn(candidates: number, isComplete: boolean): string[] {
  const remarks = [
    candidates > 0 &&
      `${count(candidates, "candidate note")} ${candidates > 1 ? "wait" : "waits"} for the user's decision: \`carryover review\`.`,
    !isComplete && "Memory is still being indexed, so some notes are missing here; search finds them all.",
  ];
  return remarks.filter((remark) => remark !== false);
}

/** The closing says what was left out, so its size is known only after a fit. */
function fitWithFrame(parts: Part[], budget: Size, render: (fitted: FittedPart[]) => string): Fitting {
  const measured = (chosen: FittedPart[]): Fitting | undefined => {
    const fitted = countingTitles(chosen);
    const text = render(fitted);
    const size = text.length <= budget.bytes ? sizeOf(text) : undefined;
    return size && size.tokens <= budget.tokens && size.bytes <= budget.bytes
      ? { parts: fitted, text, ...size }
      : undefined;
  };
  // Most memories fit, and then no line has to be weighed.
  let fitting = measured(whole(parts));
  if (fitting) return fitting;

  const nothing = parts.map((part) => ({ ...part, shown: [] }));
  const frame = sizeOf(render(nothing));
  const room = { tokens: budget.tokens - frame.tokens, bytes: budget.bytes - frame.bytes };
  for (; !fitting && room.tokens >= 0 && room.bytes >= 0; room.tokens -= STEP.tokens, room.bytes -= STEP.bytes) {
    fitting = measured(fit(parts, room));
  }
  // A budget too small for the frame gets nothing.
  return fitting ?? { parts: nothing, text: "", ...sizeOf("") };
}

function markOf(text: string): string {
  return shortHash(text, 7);
}

function onlyNew(part: Part, marks: ReadonlySet<string>): Part {
  const isKnown = ({ text, longer = text }: Line): boolean => marks.has(markOf(text)) || marks.has(markOf(longer));
  return { ...part, lines: part.lines.filter((line) => !isKnown(line)) };
}

/** What a part holds and does not show, such as "3 pitfalls". */
export function omittedFrom({ lines, shown, beyond }: FittedPart): string[] {
  const amounts = { ...beyond };
  for (const { noun } of lines) if (noun) amounts[noun] = (amounts[noun] ?? 0) + 1;
  for (const { noun } of shown) if (noun) amounts[noun] = (amounts[noun] ?? 0) - 1;
  return Object.entries(amounts).flatMap(([noun, amount]) => (amount > 0 ? [count(amount, noun)] : []));
}

function leftOutOf(parts: FittedPart[]): string | undefined {
  const omitted = parts
    .map((part) => ({ what: omittedFrom(part).join(" and "), where: part.where }))
    .filter(({ what }) => what);
  const placed = omitted.map(({ what, where }) => (where ? `${what} (${where})` : what)).join(", ");
  const brief = `${omitted.map(({ what }) => what).join(", ")} (\`carryover context --explain\` says where)`;
  return omitted.length > 0 ? `Left out: ${placed.length <= LEFT_OUT_LENGTH ? placed : brief}.` : undefined;
}
