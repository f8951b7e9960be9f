import type { VNode } from "preact";
import type { Paged } from "../../routes.ts";
import { figure } from "../format.ts";
import { linkWith, pageOf, type Params } from "../state/address.ts";
import { Icon } from "./icon.tsx";

/** For a list that the server sends whole. */
export function paged<Item>(all: Item[], params: Params, size: number): Paged & { items: Item[] } {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(pageOf(params) ?? 1, pages);
  return { page, pages, total: all.length, items: all.slice((page - 1) * size, page * size) };
}

/** `params` are changed along with the page. */
export function Pager({ of: { page, pages }, params }: { of: Paged; params?: Params }): VNode | null {
  if (pages <= 1) return null;
  const link = (to: number): string | undefined =>
    to >= 1 && to <= pages ? linkWith({ ...params, page: String(to) }) : undefined;
  return (
    <nav class="pager" aria-label="Pages">
      <a class="button plain" href={link(page - 1)}>
        <Icon name="left" />
        Previous
      </a>
      <span>
        Page {figure(page)} of {figure(pages)}
      </span>
      <a class="button plain" href={link(page + 1)}>
        Next
        <Icon name="right" />
      </a>
    </nav>
  );
}
