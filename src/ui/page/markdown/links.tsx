import type { ComponentChildren, VNode } from "preact";
import { wikilink } from "../../../text/links.ts";
import type { NoteDetail } from "../../routes.ts";
import { linkTo } from "../state/address.ts";

export type Links = NoteDetail["links"];

const WEB_ADDRESS = /^(?:https?:\/\/|mailto:)/i;

interface LinkProps {
  target: string;
  links?: Links;
  /** Its words, if it has any beside its target. */
  children?: ComponentChildren;
}

function noteAt(target: string, links: Links = {}): Links[string] | undefined {
  const key = [target, target.trim(), target.replaceAll("%20", " ")].find((one) => Object.hasOwn(links, one));
  return key === undefined ? undefined : links[key];
}

/** Where nobody has looked up the text's links, the server does so when it is followed. */
export function Wikilink({ target, links, children }: LinkProps): VNode {
  if (!links) return <a href={linkTo("notes", { id: wikilink(target) })}>{children ?? target}</a>;
  const note = noteAt(target, links);
  if (note) return <a href={linkTo("notes", { id: note.id })}>{children ?? note.title}</a>;
  return (
    <span class="dead-link" title={`No note is at ${target}`}>
      {children ?? target}
    </span>
  );
}

/** Only a note or the web can be linked to. Any other target is shown and leads nowhere. */
export function MarkdownLink({ target, links, children }: LinkProps): VNode {
  const note = noteAt(target, links);
  if (note) return <a href={linkTo("notes", { id: note.id })}>{children}</a>;
  if (WEB_ADDRESS.test(target)) {
    return (
      <a href={target} title={target} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    );
  }
  return (
    <span class="dead-link" title={target}>
      {children}
    </span>
  );
}
