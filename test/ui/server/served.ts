import type { TestContext } from "node:test";
import { machineOf } from "../../../src/store/machine.ts";
import { serve } from "../../../src/ui/server/serve.ts";
import { initialised } from "../../released/memories.ts";
import { clientOf } from "../../support/ui-client.ts";

/** The server, from source and on real loopback, for as long as the test runs. */
export async function served(t: TestContext, box = initialised(), env = {}) {
  const machine = machineOf({ ...box.env, ...env });
  const { url, port, close } = await serve({ machine, cwd: box.dir, demo: false, installedHosts: () => ["codex"] });
  t.after(close);
  return { box, url, port, ask: clientOf(url) };
}

export const titlesOf = (notes: { title: string }[]) => notes.map(({ title }) => title);
