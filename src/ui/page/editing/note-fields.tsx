import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { unique } from "../../../text/strings.ts";
import type { Scope } from "../../routes.ts";
import { Button } from "../components/button.tsx";
import { SCOPES } from "../format.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { useProjects } from "../state/projects.ts";
import type { Draft } from "./draft.ts";

interface FieldsProps {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

type Bound = { value: string; onInput: (event: { currentTarget: { value: string } }) => void };

function bound({ draft, change }: FieldsProps, field: keyof Draft): Bound {
  return { value: draft[field], onInput: (event) => change({ [field]: event.currentTarget.value }) };
}

export function WordFields(props: FieldsProps): VNode {
  const [isPreview, setPreview] = useState(false);
  return (
    <>
      <label class="field">
        Title
        <input required autofocus placeholder="One sentence that an agent can act on" {...bound(props, "title")} />
      </label>
      <div class="field">
        <div class="field-heading">
          <label for="note-body">Details</label>
          <Button look="quiet" onClick={() => setPreview(!isPreview)}>
            {isPreview ? "Write" : "Preview"}
          </Button>
        </div>
        {isPreview ? (
          <div class="preview">
            <Markdown text={props.draft.body} />
          </div>
        ) : (
          <textarea id="note-body" rows={9} placeholder="Why it holds, in Markdown" {...bound(props, "body")} />
        )}
      </div>
    </>
  );
}

export function PlaceFields(props: FieldsProps): VNode {
  const { kinds, current } = useProjects();
  const isThere = (scope: Scope): boolean => scope !== "project" || Boolean(current?.initialised);
  const usual = kinds.find(({ name }) => name === props.draft.kind)?.scope;
  return (
    <div class="field-pair">
      <label class="field">
        Kind
        <select {...bound(props, "kind")}>
          {unique([...kinds.map(({ name }) => name), props.draft.kind]).map((kind) => (
            <option key={kind}>{kind}</option>
          ))}
        </select>
      </label>
      <label class="field">
        Scope
        <select {...bound(props, "scope")}>
          <option value="">Usual for the kind{usual && ` (${isThere(usual) ? usual : "local"})`}</option>
          {Object.entries(SCOPES).map(([scope, { label, seenBy }]) => (
            <option value={scope} disabled={!isThere(scope as Scope)}>
              {label}: {seenBy}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

export function RecallFields(props: FieldsProps): VNode {
  const { tags, files, when } = props.draft;
  const [startsOpen] = useState(Boolean(tags || files || when));
  return (
    <details class="more-fields" open={startsOpen}>
      <summary>Tags, files and triggers</summary>
      <label class="field">
        Tags
        <input placeholder="billing, webhooks" {...bound(props, "tags")} />
      </label>
      <div class="field-pair">
        <label class="field">
          Files, one a line
          <textarea rows={2} placeholder="src/refunds.ts" {...bound(props, "files")} />
        </label>
        <label class="field">
          Recall when, one a line
          <textarea rows={2} placeholder="changing the schema" {...bound(props, "when")} />
        </label>
      </div>
    </details>
  );
}
