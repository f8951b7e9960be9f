import type { VNode } from "preact";
import type { Conversation } from "../../../routes.ts";
import { Button } from "../../components/button.tsx";
import { openDialog } from "../../components/dialog.tsx";
import { Icon } from "../../components/icon.tsx";
import { Fact } from "../../components/labels.tsx";
import { Pager } from "../../components/pager.tsx";
import { Loaded, Notice } from "../../components/states.tsx";
import { ForgetDialog } from "../../editing/forget-dialog.tsx";
import { amountOf, hostLabel } from "../../format.ts";
import { Markdown } from "../../markdown/markdown.tsx";
import { Sentence } from "../../markdown/sentence.tsx";
import { goInPlace, linkTo } from "../../state/address.ts";
import { useQuery } from "../../state/query.ts";
import { Turn } from "./turn.tsx";

/** `id` is a session's, or that of the turn to start at. */
export function ConversationView({ id, page }: { id: string; page?: number }): VNode {
  const query = useQuery("conversation", { id, page });
  return (
    <div class="view reading">
      <a class="back" href={linkTo("timeline")}>
        <Icon name="left" />
        Timeline
      </a>
      <Loaded query={query}>{(conversation) => <Turns conversation={conversation} sought={id} />}</Loaded>
    </div>
  );
}

function Turns({ conversation, sought }: { conversation: Conversation; sought: string }): VNode {
  const { id, title, host, turns, total, summary, page } = conversation;
  const leave = (): void => goInPlace(linkTo("timeline"));
  const afterForgetting = (turn: string): void => {
    if (total === 1) leave();
    else if (turn === sought) goInPlace(linkTo("timeline", { id, page: String(page) }));
  };
  return (
    <div class="stack">
      <header class="view-header">
        <div>
          <h1 class="two-lines">
            <Sentence text={title} />
          </h1>
          <p class="facts">
            <Fact icon="agent">{host && hostLabel(host)}</Fact>
            <Fact icon="turn">{amountOf(total, "turn")}</Fact>
            <code>{id}</code>
          </p>
        </div>
        <Button
          icon="erase"
          onClick={() => openDialog.set(<ForgetDialog id={id} what="session" onForgotten={leave} />)}
        >
          Forget session
        </Button>
      </header>
      {turns.length === 0 && (
        <Notice tone="info" lines={["No turn of this session is kept, only what the handoff has of it."]} />
      )}
      {summary && <Markdown text={summary} breaks />}
      {turns.map((turn, index) => (
        <Turn
          key={turn.id}
          turn={turn}
          isSought={turn.id === sought}
          isFirst={index === 0}
          onForgotten={() => afterForgetting(turn.id)}
        />
      ))}
      <Pager of={conversation} params={{ id }} />
    </div>
  );
}
