import { useLayoutEffect, useState } from "preact/hooks";
import type { Input, Result, RouteName } from "../../routes.ts";
import { address } from "./address.ts";
import { ask, isCutOff, type Failure } from "./server.ts";
import { Shared, useShared } from "./shared.ts";

export interface Query<Data> {
  /** While `pending`, it answers the question before. */
  data?: Data;
  failure?: Failure;
  pending: boolean;
}

const REMEMBERED_ANSWERS = 40;
/** What was seen before shows at once, while it is asked again. */
const answers = new Map<string, unknown>();
export const revision = new Shared(0);

/** Has everything that is shown asked again. */
export function refresh(): void {
  answers.clear();
  revision.set(revision.value + 1);
}

export function useQuery<Name extends RouteName>(name: Name, input: Input<Name>): Query<Result<Name>> {
  const key = JSON.stringify([name, address.value.params.project, input]);
  const [last, setLast] = useState<{ key?: string; data?: Result<Name>; failure?: Failure }>({});

  useLayoutEffect(() => {
    let isWanted = true;
    ask(name, input).then(
      (data) => {
        if (!isWanted) return;
        remember(key, data);
        setLast({ key, data });
      },
      (failure: Failure) => {
        if (!isWanted) return;
        setLast((before) => ({
          key,
          failure,
          data: isCutOff(failure) && before.key === key ? before.data : undefined,
        }));
      },
    );
    return () => {
      isWanted = false;
    };
  }, [key, useShared(revision)]);

  if (last.key === key) return { data: last.data, failure: last.failure, pending: false };
  const seen = answers.get(key) as Result<Name> | undefined;
  return { data: seen ?? last.data, pending: !seen };
}

function remember(key: string, data: unknown): void {
  answers.delete(key);
  answers.set(key, data);
  for (const old of [...answers.keys()].slice(0, -REMEMBERED_ANSWERS)) answers.delete(old);
}
