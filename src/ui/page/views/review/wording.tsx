import type { VNode } from "preact";
import { clip } from "../../../../text/strings.ts";
import type { NoteText } from "../../../routes.ts";
import { Fact } from "../../components/labels.tsx";
import { Source } from "../../components/source.tsx";
import { capitalised, dayLabel, SCOPES } from "../../format.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Sentence } from "../../markdown/sentence.tsx";
import { linkToKept } from "../../state/address.ts";

/** The title leads to the rest. */
const LONGEST_BODY = 900;

export function Wording({ note, badge }: { note: NoteText; badge?: VNode }): VNode {
  const { title, body, kind, scope, date, source } = note;
  return (
    <div class="wording">
      <p class="facts">
        {badge}
        <Fact>{capitalised(kind)}</Fact>
        <span title={SCOPES[scope].seenBy}>{SCOPES[scope].label}</span>
        <Fact>{date && dayLabel(date)}</Fact>
        <Fact>{source && <Source text={source} />}</Fact>
      </p>
      <h2>
        <a href={linkToKept(note)}>
          <Sentence text={title} />
        </a>
      </h2>
      {body && <Markdown text={clip(body, LONGEST_BODY)} />}
    </div>
  );
}
