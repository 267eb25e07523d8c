import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { ToolProps } from './buttons.js';

/** A row that leads to another screen. */
export function Door({ icon: Icon, label, detail, onClick }: ToolProps): JSX.Element {
  const id = useId();
  return (
    <button
      type="button"
      class="door"
      aria-label={label}
      aria-describedby={detail && id}
      onClick={() => onClick()}
    >
      <Icon aria-hidden="true" />
      <span>
        {label}
        {detail && <small id={id}>{detail}</small>}
      </span>
      <ChevronRight aria-hidden="true" />
    </button>
  );
}
