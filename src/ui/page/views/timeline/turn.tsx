import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { clockOf } from "../../../../text/dates.ts";
import { joined } from "../../../../text/strings.ts";
import type { ConversationTurn } from "../../../routes.ts";
import { Button } from "../../components/button.tsx";
import { openDialog } from "../../components/dialog.tsx";
import { Icon, type IconName } from "../../components/icon.tsx";
import { Badge, Fact } from "../../components/labels.tsx";
import { ForgetDialog } from "../../editing/forget-dialog.tsx";
import { amountOf, dayLabel } from "../../format.ts";
import { linkTo } from "../../state/address.ts";
import { Passage } from "./passage.tsx";

/** More than this many are folded away. */
const FEW_TRACES = 5;

interface TurnProps {
  turn: ConversationTurn;
  /** The address names it. */
  isSought: boolean;
  isFirst: boolean;
  onForgotten: () => void;
}

export function Turn({ turn, isSought, isFirst, onForgotten }: TurnProps): VNode {
  const { id, number, started, branch, takenBack, passages } = turn;
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isSought && !isFirst) element.current?.scrollIntoView();
  }, [isSought]);
  const forget = (): void => openDialog.set(<ForgetDialog id={id} what="turn" onForgotten={onForgotten} />);
  return (
    <article
      ref={element}
      class="card turn"
      aria-label={`Turn ${number}`}
      aria-current={isSought && !isFirst}
      data-row
      tabIndex={-1}
    >
      <header>
        <h2>
          <a href={linkTo("timeline", { id })}>Turn {number}</a>
        </h2>
        <p class="facts">
          <time dateTime={started}>
            {dayLabel(started)}, {clockOf(new Date(started))}
          </time>
          <Fact icon="branch">{branch}</Fact>
          {takenBack && <Badge tone="warning">taken back</Badge>}
        </p>
        <Button look="quiet" icon="erase" label={`Forget turn ${number}`} onClick={forget} />
      </header>
      {withRemarksJoined(passages).map((passage) => (
        <Passage turn={id} {...passage} startsWhole={isSought && !isFirst} />
      ))}
      <Traces {...turn} />
    </article>
  );
}

/** An agent's remarks between its tool calls read as one passage. Its last words, the answer, stay apart. */
function withRemarksJoined(passages: ConversationTurn["passages"]): ConversationTurn["passages"] {
  const shown: typeof passages = [];
  for (const [index, { speaker, text }] of passages.entries()) {
    const last = shown.at(-1);
    if (last?.speaker === speaker && passages[index + 1]?.speaker === speaker) last.text += `\n\n${text}`;
    else shown.push({ speaker, text });
  }
  return shown;
}

/** What the turn did, beside talking. */
function Traces({ files, commits, passed, failed }: ConversationTurn): VNode | null {
  const groups: { icon: IconName; noun: string; items: string[]; link?: (item: string) => string }[] = [
    { icon: "file", noun: "edited file", items: files, link: (file) => linkTo("timeline", { file }) },
    {
      icon: "commit",
      noun: "commit",
      items: commits.map(({ sha, subject }) => joined([sha?.slice(0, 7), subject], " ")),
    },
    { icon: "good", noun: "passed check", items: passed },
    { icon: "error", noun: "failed check", items: failed },
  ];
  const filled = groups.filter(({ items }) => items.length > 0);
  if (filled.length === 0) return null;
  return (
    <details class="traces" open={filled.flatMap(({ items }) => items).length <= FEW_TRACES}>
      <summary>{filled.map(({ noun, items }) => amountOf(items.length, noun)).join(", ")}</summary>
      {filled.map(({ icon, noun, items, link }) => (
        <ul aria-label={`${noun}s`}>
          {items.map((item) => (
            <li>
              <Icon name={icon} />
              {link ? <a href={link(item)}>{item}</a> : item}
            </li>
          ))}
        </ul>
      ))}
    </details>
  );
}
