import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { AddendError } from '../../util/errors.js';
import { Action } from './buttons.js';

interface FileActionProps {
  readonly label: string;
  readonly detail: string;
  onChoose(file: File): void;
}

/** A panel's button that asks for a file. */
export function FileAction({ label, detail, onChoose }: FileActionProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Action label={label} detail={detail} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        // It would bubble up to the dialog, and close it.
        onCancel={(event) => event.stopPropagation()}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onChoose(file);
          // Otherwise the same file could not be chosen twice.
          currentTarget.value = '';
        }}
      />
    </>
  );
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) throw new AddendError('bad-option', 'That file could not be read. Choose it again.');
  return new Uint8Array(buffer);
}
