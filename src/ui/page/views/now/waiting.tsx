import type { VNode } from "preact";
import type { WaitingItem } from "../../../routes.ts";
import { Button } from "../../components/button.tsx";
import { Fact } from "../../components/labels.tsx";
import { Card } from "../../components/layout.tsx";
import { dayLabel } from "../../format.ts";
import { Sentence } from "../../markdown/sentence.tsx";
import { announceFailure, message, useAction } from "../../state/action.ts";
import { linkTo } from "../../state/address.ts";
import { ask } from "../../state/server.ts";

export function Waiting({ items }: { items: WaitingItem[] }): VNode {
  return (
    <Card title="Waiting" aside={items.length > 0 && <span class="muted">{items.length}</span>}>
      {items.length === 0 && <p class="nothing">Nothing is waiting. Steps that a session leaves undone show here.</p>}
      <ul class="rows">
        {items.map((item) => (
          <Item key={item.id} {...item} />
        ))}
      </ul>
    </Card>
  );
}

function Item({ id, text, session, branch, day }: WaitingItem): VNode {
  const { run, busy } = useAction(announceFailure);
  const close = async (): Promise<void> => {
    await ask("closeItem", { id });
    message.set({ text: `Closed: ${text}` });
  };
  return (
    <li class="waiting-item">
      <div>
        <p>
          <Sentence text={text} />
        </p>
        <p class="facts">
          {session ? (
            <a href={linkTo("timeline", { id: session })}>{day ? dayLabel(day) : session}</a>
          ) : (
            "Written by hand"
          )}
          <Fact icon="branch">{branch}</Fact>
        </p>
      </div>
      <Button icon="check" label={`Close: ${text}`} busy={busy} onClick={() => run(close)}>
        Close
      </Button>
    </li>
  );
}
