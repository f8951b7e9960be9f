import type { ComponentChildren, VNode } from "preact";
import type { NoteDetail } from "../../../routes.ts";
import { Source } from "../../components/source.tsx";
import { linkTo } from "../../state/address.ts";

export function Properties({ id, file, files, when, tags, source, subject, expires, status }: NoteDetail): VNode {
  const properties: Record<string, ComponentChildren[]> = {
    Status: [status],
    Tags: tags.map((tag) => <a href={linkTo("notes", { tag })}>#{tag}</a>),
    "Tied to": files.map((anchor) => <code>{anchor}</code>),
    "Recalled when": [when.join("; ")],
    Subject: [subject],
    Expires: [expires],
    Source: [source && <Source text={source} />],
    File: [<code>{file}</code>],
    Id: [<code>{id}</code>],
  };
  return (
    <dl class="pairs properties">
      {Object.entries(properties)
        .filter(([, values]) => values.some(Boolean))
        .map(([name, values]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {values.map((value) => (
                <span>{value}</span>
              ))}
            </dd>
          </div>
        ))}
    </dl>
  );
}
