// Controls whose value is a part of the address.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Facet } from "../../routes.ts";
import { figure } from "../format.ts";
import { address, go, goInPlace, linkWith } from "../state/address.ts";
import { focusRow } from "../state/keys.ts";
import { Icon, type IconName } from "./icon.tsx";

const TYPING_PAUSE_MS = 90;

interface Filter {
  /** In the address. */
  name: string;
  label: string;
}

type SelectProps = Filter & { facets?: Facet[]; labelOf?: (value: string) => string };

export function SelectFilter({ name, label, facets = [], labelOf = String }: SelectProps): VNode {
  const chosen = address.value.params[name] ?? "";
  const isOffered = !chosen || facets.some(({ value }) => value === chosen);
  return (
    <span class={chosen ? "select chosen" : "select"}>
      <span class="clipped" aria-hidden="true">
        {chosen ? `${label}: ${labelOf(chosen)}` : label}
      </span>
      <Icon name="down" />
      <select
        aria-label={label}
        value={chosen}
        onChange={(event) => go(linkWith({ [name]: event.currentTarget.value }))}
      >
        <option value="">Any {label.toLowerCase()}</option>
        {(isOffered ? facets : [...facets, { value: chosen, count: 0 }]).map(({ value, count }) => (
          <option key={value} value={value}>
            {labelOf(value)} ({figure(count)})
          </option>
        ))}
      </select>
    </span>
  );
}

/** `choices` has a label for each value. The empty value is the usual one. */
export function TabFilter({ name, label, choices }: Filter & { choices: Record<string, string> }): VNode {
  const chosen = address.value.params[name] ?? "";
  return (
    <nav class="segments" aria-label={label}>
      {Object.entries(choices).map(([value, words]) => (
        <a key={value} href={linkWith({ [name]: value })} aria-current={value === chosen}>
          {words}
        </a>
      ))}
    </nav>
  );
}

export function CheckFilter({ name, label }: Filter): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={Boolean(address.value.params[name])}
        onChange={(event) => go(linkWith({ [name]: event.currentTarget.checked ? "1" : "" }))}
      />
      {label}
    </label>
  );
}

/** The address follows once the typing pauses, and the field follows the address when something else changes that. */
function useTyped(name: string): { value: string; onInput: (event: { currentTarget: HTMLInputElement }) => void } {
  const inAddress = address.value.params[name] ?? "";
  const [value, setValue] = useState(inAddress);
  const sent = useRef(inAddress);
  useLayoutEffect(() => {
    if (inAddress !== sent.current) setValue((sent.current = inAddress));
  }, [inAddress]);
  useLayoutEffect(() => {
    if (value === sent.current) return undefined;
    const timer = setTimeout(() => goInPlace(linkWith({ [name]: (sent.current = value) })), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return { value, onInput: (event) => setValue(event.currentTarget.value) };
}

export function TextFilter({ name, label, icon }: Filter & { icon: IconName }): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    focusRow(1);
  };
  return (
    <label class="text-filter">
      <Icon name={icon} />
      <input
        type="search"
        name={name}
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        spellcheck={false}
        onKeyDown={onKeyDown}
        {...useTyped(name)}
      />
    </label>
  );
}

export function DayFilter({ name, label }: Filter): VNode {
  return (
    <label class="text-filter">
      {label}
      <input type="date" max="9999-12-31" {...useTyped(name)} />
    </label>
  );
}

/** Shown while one of the filters is set. */
export function ClearFilters({ names }: { names: string[] }): VNode | null {
  if (!names.some((name) => address.value.params[name])) return null;
  return (
    <a class="button quiet" href={linkWith(Object.fromEntries(names.map((name) => [name, undefined])))}>
      <Icon name="close" />
      Clear filters
    </a>
  );
}
