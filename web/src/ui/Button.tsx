import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Native = Omit<ComponentProps<"button">, "class">;

interface ButtonProps {
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "large";
  class?: string;
}

export function Button({ kind = "plain", size, class: extra, ...native }: Native & ButtonProps) {
  return <button type="button" class={classes("button", kind, size, extra)} {...native} />;
}

export function IconButton({ icon, label, ...native }: Native & { icon: IconName; label: string }) {
  return (
    <button
      type="button"
      class="button quiet icon-only"
      aria-label={label}
      title={label}
      {...native}
    >
      <Icon name={icon} />
    </button>
  );
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
