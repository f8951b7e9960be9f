import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { clip } from "../../../text/strings.ts";
import { Button } from "../components/button.tsx";
import { Icon } from "../components/icon.tsx";
import { Sentence } from "../markdown/sentence.tsx";
import { message } from "../state/action.ts";
import { useShared } from "../state/shared.ts";

const SHOWN_MS = 5000;
const LONGEST_SUCCESS = 140;

/** One that has more to say than that all went well stays until it is dismissed. */
export function Toast(): VNode {
  const shown = useShared(message);
  const dismiss = (): void => message.set(undefined);
  useEffect(() => {
    if (!shown || shown.isFailure || shown.details?.length) return undefined;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="status" aria-label="Messages">
      {shown && (
        <div class="toast">
          <Icon name={shown.isFailure ? "error" : "good"} />
          <div>
            {[shown.isFailure ? shown.text : clip(shown.text, LONGEST_SUCCESS), ...(shown.details ?? [])].map(
              (line) => (
                <p>
                  <Sentence text={line} />
                </p>
              ),
            )}
          </div>
          <Button look="quiet" icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
