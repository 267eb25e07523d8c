import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

interface ActionProps {
  readonly label: string;
  readonly detail?: string;
  readonly disabled?: boolean;
  onClick(): void;
}

/** A panel's button, with a line that says what it does. */
export function Action({ label, detail, disabled, onClick }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class="choice action"
      aria-label={label}
      aria-description={detail}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <span>
        {label}
        {detail && <small>{detail}</small>}
      </span>
    </button>
  );
}

interface ToolProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly disabled?: boolean;
  onClick(): void;
}

/** A button with a picture over its name. */
export function Tool({ icon: Icon, label, disabled, onClick }: ToolProps): JSX.Element {
  return (
    <button type="button" class="tool" disabled={disabled} onClick={() => onClick()}>
      <Icon aria-hidden="true" />
      {label}
    </button>
  );
}
