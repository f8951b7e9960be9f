import type { VNode } from "preact";
import type { Erasure } from "../../routes.ts";
import { Loaded, Notice } from "../components/states.tsx";
import { amountOf } from "../format.ts";
import { Sentence } from "../markdown/sentence.tsx";
import { message } from "../state/action.ts";
import { useQuery } from "../state/query.ts";
import { ask } from "../state/server.ts";
import { Confirm } from "./confirm.tsx";

interface ForgetProps {
  id: string;
  what: Erasure["what"];
  onForgotten: () => void;
}

export function ForgetDialog({ id, what, onForgotten }: ForgetProps): VNode {
  const preview = useQuery("previewForget", { id });
  const forget = async (): Promise<void> => {
    const { title } = await ask("forget", { id });
    message.set({ text: `Forgotten: ${title}` });
    onForgotten();
  };
  return (
    <Confirm title={`Forget this ${what}?`} verb={`Forget ${what}`} look="danger" write={preview.data && forget}>
      <Loaded query={preview}>{(erasure) => <WhatGoes {...erasure} />}</Loaded>
    </Confirm>
  );
}

function WhatGoes({ title, paths, turns, inGit, unreplaced }: Erasure): VNode {
  return (
    <div class="stack">
      <p class="subject">
        <Sentence text={title} />
      </p>
      <p>
        This erases {turns > 0 ? `${amountOf(turns, "turn")}, with all that was drawn from there` : "the note"}, and
        cannot be undone. These files are changed or removed:
      </p>
      <ul class="paths">
        {paths.map((path) => (
          <li>{path}</li>
        ))}
      </ul>
      {unreplaced.length > 0 && <p>The {amountOf(unreplaced.length, "note")} that it replaced will not come back.</p>}
      {inGit && <Notice tone="warning" lines={["Git's history will still have the text."]} />}
    </div>
  );
}
