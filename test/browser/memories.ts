import { Sandbox } from "../support/sandbox.ts";

export function initialised() {
  const box = new Sandbox();
  box.run("init");
  return box;
}

/** Gives its id. */
export function saved(box: Sandbox, kind: string, title: string, ...flags: string[]): string {
  return box.json("save", kind, title, ...flags).id;
}
