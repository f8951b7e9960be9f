import type { ComponentChildren, VNode } from "preact";

interface Titled {
  title: string;
  /** Stands at the other end of the heading's line. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

export function ViewHeader({ title, aside, children }: Titled): VNode {
  return (
    <header class="view-header">
      <div>
        <h1>{title}</h1>
        {children && <p>{children}</p>}
      </div>
      {aside}
    </header>
  );
}

export function Card({ title, aside, children }: Titled): VNode {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}
