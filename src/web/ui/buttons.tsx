import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ActionProps {
  readonly label: string;
  readonly detail?: string;
  readonly disabled?: boolean;
  onClick(): void;
}

/** A panel's button, with a line that says what it does. */
export function Action({ label, detail, disabled, onClick }: ActionProps): JSX.Element {
  const id = useId();
  return (
    <button
      type="button"
      class="choice action"
      aria-label={label}
      aria-describedby={detail && id}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <span>
        {label}
        {detail && <small id={id}>{detail}</small>}
      </span>
    </button>
  );
}

export type ToolProps = ActionProps & { readonly icon: LucideIcon };

/** A button with a picture over its name. */
export function Tool({ icon: Icon, label, detail, disabled, onClick }: ToolProps): JSX.Element {
  const id = useId();
  return (
    <button
      type="button"
      class="tool"
      aria-describedby={detail && id}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <Icon aria-hidden="true" />
      {label}
      {detail && (
        <span id={id} hidden>
          {detail}
        </span>
      )}
    </button>
  );
}

interface ButtonProps extends Omit<ActionProps, 'detail'> {
  readonly primary?: boolean;
  readonly 'aria-label'?: string;
}

export function Button({ label, primary, onClick, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={primary ? 'button primary' : 'button'} onClick={() => onClick()} {...rest}>
      {label}
    </button>
  );
}
