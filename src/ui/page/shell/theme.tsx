import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../components/icon.tsx";
import { capitalised } from "../format.ts";

const THEMES = ["system", "light", "dark"] as const;
type Theme = (typeof THEMES)[number];

/** A cookie, unlike the browser's storage, is still there when the next launch has another port. */
const COOKIE = "carryover-theme";
const YEAR_SECONDS = 365 * 86_400;

function chosenTheme(): Theme {
  return THEMES.find((theme) => document.cookie.split("; ").includes(`${COOKIE}=${theme}`)) ?? "system";
}

export function applyTheme(theme = chosenTheme()): void {
  document.documentElement.dataset.theme = theme;
}

export function ThemeSwitch(): VNode {
  const [chosen, setChosen] = useState(chosenTheme);
  const choose = (theme: Theme): void => {
    document.cookie = `${COOKIE}=${theme}; max-age=${YEAR_SECONDS}; samesite=strict`;
    applyTheme(theme);
    setChosen(theme);
  };
  return (
    <div class="segments" role="group" aria-label="Theme">
      {THEMES.map((theme) => {
        const name = `${capitalised(theme)} theme`;
        return (
          <button
            type="button"
            aria-label={name}
            title={name}
            aria-pressed={theme === chosen}
            onClick={() => choose(theme)}
          >
            <Icon name={theme} />
          </button>
        );
      })}
    </div>
  );
}
