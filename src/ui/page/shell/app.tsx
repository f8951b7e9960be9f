import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { joined } from "../../../text/strings.ts";
import { closeDialog, openDialog } from "../components/dialog.tsx";
import { Empty, Failed, Loading, Notice } from "../components/states.tsx";
import { address } from "../state/address.ts";
import { focusContent } from "../state/keys.ts";
import { ProjectsContext, useProjects } from "../state/projects.ts";
import { usePulse } from "../state/pulse.ts";
import { refresh, revision, useQuery } from "../state/query.ts";
import { Failure, isCutOff } from "../state/server.ts";
import { useShared } from "../state/shared.ts";
import { useScrollMemory } from "./scrolling.ts";
import { useShortcuts } from "./shortcuts.tsx";
import { Sidebar } from "./sidebar.tsx";
import { Toast } from "./toast.tsx";
import { VIEWS } from "./views.ts";

export function App(): VNode {
  const { params, visit } = useShared(address);
  const query = useQuery("projects", { project: undefined });
  useLayoutEffect(() => {
    closeDialog();
    // The new address may have brought the token.
    if (query.failure) refresh();
  }, [visit]);

  if (!query.data) {
    return (
      <main class="alone">
        <h1 class="unseen">Carryover</h1>
        {query.failure ? <Failed failure={query.failure} /> : <Loading />}
      </main>
    );
  }
  const current = query.data.projects.find(({ id }) => !params.project || id === params.project);
  return (
    <ProjectsContext.Provider value={{ ...query.data, current }}>
      <Project key={params.project} />
      <OpenDialog />
      <Toast />
    </ProjectsContext.Provider>
  );
}

function OpenDialog(): VNode {
  return <>{useShared(openDialog)}</>;
}

function Project(): VNode {
  const { current } = useProjects();
  const view = VIEWS.find(({ name }) => name === address.value.view);
  const pulse = usePulse();
  useShortcuts();
  useScrollMemory();
  useLayoutEffect(() => {
    document.title = joined([view?.label, current?.name, "Carryover"], " · ");
  }, [view, current]);

  return (
    <div class="shell">
      <button type="button" class="button primary skip" onClick={focusContent}>
        Skip to content
      </button>
      <Sidebar pulse={pulse} view={view?.name} />
      <main tabIndex={-1}>
        {pulse.failure && isCutOff(pulse.failure) && (
          <div class="cut-off">
            <Notice tone="error" lines={[pulse.failure.message]} />
          </div>
        )}
        {current && view ? (
          <Guarded key={view.name}>
            {/* A view that was read before the first stamp would miss what changed in between. */}
            {pulse.latest || pulse.failure ? (
              <view.Content params={address.value.params} />
            ) : (
              <div class="view">
                <Loading />
              </div>
            )}
          </Guarded>
        ) : (
          <Empty
            icon="warning"
            title="Nothing is at this address"
            advice="Choose a project and a view from the menu."
          />
        )}
      </main>
    </div>
  );
}

/** A fault in one view leaves the others within reach. */
function Guarded({ children }: { children: VNode }): VNode {
  const [error, reset] = useErrorBoundary();
  useLayoutEffect(() => error && reset(), [address.value, useShared(revision)]);
  return error ? <Failed failure={new Failure("failed", String(error))} /> : children;
}
