import { useLayoutEffect, useState } from "preact/hooks";

/** A value of the whole page. The components that use it are drawn again when it is set. */
export class Shared<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  listen(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useShared<Value>(shared: Shared<Value>): Value {
  const [, setSeen] = useState({ value: shared.value });
  useLayoutEffect(() => shared.listen((value) => setSeen({ value })), [shared]);
  return shared.value;
}
