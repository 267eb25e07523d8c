import { useComputed } from '@preact/signals';
import { Redo2, Undo2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Tool } from '../../ui/buttons.js';
import { canUndo, redo, undo } from '../input/undo.js';
import { useTableSession } from '../table-session.js';

/** Undo and Redo, then the mode's own tools. */
export function Toolbar({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const session = useTableSession();
  const mayUndo = useComputed(() => canUndo(session)).value;
  const mayRedo = useComputed(() => {
    const { at, steps } = session.table.value.history;
    return at < steps.length;
  }).value;
  return (
    <div class="toolbar">
      <Tool icon={Undo2} label="Undo" disabled={!mayUndo} onClick={() => undo(session)} />
      <Tool icon={Redo2} label="Redo" disabled={!mayRedo} onClick={() => redo(session)} />
      {children}
    </div>
  );
}
