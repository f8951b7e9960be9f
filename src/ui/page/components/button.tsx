import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  look?: "plain" | "primary" | "quiet" | "danger";
  icon?: IconName;
  /** Its name, where it shows only an icon or where its words do not say what it acts on. */
  label?: string;
  shortcut?: string;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  /** It keeps the focus, which a disabled button would lose. */
  busy?: boolean;
  children?: ComponentChildren;
}

export function Button({ look = "plain", icon, label, shortcut, onClick, busy, children }: ButtonProps): VNode {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}${children ? "" : " square"}`}
      aria-label={label}
      title={children ? undefined : label}
      aria-keyshortcuts={shortcut}
      aria-disabled={busy}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}
