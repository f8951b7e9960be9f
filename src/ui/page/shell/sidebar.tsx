import type { VNode } from "preact";
import { Button } from "../components/button.tsx";
import { Icon } from "../components/icon.tsx";
import { figure } from "../format.ts";
import { address, go, linkTo, type ViewName } from "../state/address.ts";
import { useProjects } from "../state/projects.ts";
import type { Pulse } from "../state/pulse.ts";
import { showHelp } from "./shortcuts.tsx";
import { ThemeSwitch } from "./theme.tsx";
import { VIEWS } from "./views.ts";

export function Sidebar({ pulse: { latest }, view = "now" }: { pulse: Pulse; view?: ViewName }): VNode {
  const { demo } = useProjects();
  return (
    <header class="sidebar">
      <ProjectSwitch view={view} />
      <nav aria-label="Views">
        {VIEWS.map(({ name, label, key, count }) => {
          const amount = latest && count?.(latest);
          return (
            <a href={linkTo(name)} title={`g, then ${key}`} aria-current={name === address.value.view && "page"}>
              <Icon name={name} />
              <span>{label}</span>
              {amount ? <span class={`count of-${name}`}>{figure(amount)}</span> : null}
            </a>
          );
        })}
      </nav>
      {demo && <p class="demo">This project is invented. Change what you like: none of it is kept.</p>}
      <div class="sidebar-end">
        <ThemeSwitch />
        <Button look="quiet" icon="keyboard" label="Keyboard shortcuts" onClick={showHelp} />
      </div>
    </header>
  );
}

function ProjectSwitch({ view }: { view: ViewName }): VNode {
  const { projects, current, demo } = useProjects();
  return (
    <div class="project-switch">
      <span class="logo">
        <Icon name="logo" />
      </span>
      <span class="project-name" aria-hidden="true">
        <strong class="clipped">{current?.name ?? "Choose a project"}</strong>
        <span class="clipped">{demo ? "Carryover demo" : current?.path}</span>
      </span>
      <Icon name="down" />
      <select
        aria-label="Project"
        title={current?.path}
        value={current?.id ?? ""}
        onChange={(event) => go(linkTo(view, { project: event.currentTarget.value }))}
      >
        {projects.map(({ id, name, path }) => (
          <option key={id} value={id}>
            {name} ({path})
          </option>
        ))}
      </select>
    </div>
  );
}
