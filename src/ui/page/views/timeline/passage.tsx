import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { clip } from "../../../../text/strings.ts";
import { Button } from "../../components/button.tsx";
import { Icon } from "../../components/icon.tsx";
import { keepPassage } from "../../editing/note-dialogs.tsx";
import { Markdown } from "../../markdown/markdown.tsx";

/** In characters. A longer passage shows only its opening at first. */
const [LONG, OPENING] = [3000, 1200];

interface PassageProps {
  turn: string;
  speaker: string;
  text: string;
  startsWhole: boolean;
}

export function Passage({ turn, speaker, text, startsWhole }: PassageProps): VNode {
  const [isWhole, setWhole] = useState(startsWhole);
  const element = useRef<HTMLDivElement>(null);
  const isByUser = speaker.startsWith("User");
  const isLong = text.length > LONG;
  const keep = (): void => {
    const selection = getSelection();
    const selected = element.current?.contains(selection?.anchorNode ?? null) && selection?.toString().trim();
    keepPassage(turn, selected || text);
  };
  return (
    <div ref={element} class={isByUser ? "passage by-user" : "passage"}>
      <div class="speaker">
        <Icon name={isByUser ? "user" : "agent"} />
        <strong>{speaker}</strong>
        <span title="Select words first to keep only those">
          <Button look="quiet" icon="keep" onClick={keep}>
            Keep as note
          </Button>
        </span>
      </div>
      <Markdown text={isLong && !isWhole ? clip(text, OPENING) : text} breaks />
      {isLong && <Button onClick={() => setWhole(!isWhole)}>{isWhole ? "Show less" : "Show all"}</Button>}
    </div>
  );
}
