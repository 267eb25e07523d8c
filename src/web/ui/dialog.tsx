import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { More } from './more.js';
import { CloseContext, PlaceContext } from './panel-context.js';
import { returnToPlace } from './place.js';

interface DialogProps {
  readonly title: string;
  /** The title is a name, which a browser must not translate. */
  readonly isName?: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** The frame of every panel. */
export function Dialog({ title, isName, children, class: kind }: DialogProps): JSX.Element {
  const closePanel = useContext(CloseContext);
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const place = useContext(PlaceContext);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const notePlace = returnToPlace(body.current as HTMLElement, place, title);
    return (): void => {
      notePlace();
      // Closing, not just removing, gives the focus back to whatever opened the panel.
      element?.close();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click outside closes it, as Escape does
    <dialog
      ref={dialog}
      class={kind}
      aria-labelledby="dialog-title"
      onCancel={closePanel}
      onClick={({ target }) => target === dialog.current && closePanel()}
    >
      <header>
        <h2 id="dialog-title" translate={!isName}>
          {title}
        </h2>
        <button type="button" class="close" onClick={closePanel}>
          <X aria-hidden="true" />
          Close
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={body} class="dialog-body" tabIndex={0}>
        {children}
      </div>
      <More of={body} />
    </dialog>
  );
}
