import type { JSX } from 'preact';
import { Button } from './buttons.js';

/** A link to this address is of no use to anyone else. */
export const isOnThisComputer = (): boolean =>
  ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);

/** Answers with what to tell the player. A page that is served without HTTPS has no clipboard. */
export async function copyLink(link: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(link);
    return 'The link is copied. Paste it into a message.';
  } catch {
    return 'Copy this link, and paste it into a message.';
  }
}

export function SharedLink({ link }: { readonly link: string }): JSX.Element {
  return (
    <div class="row">
      <label class="field">
        Link
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      {'share' in navigator && (
        // It rejects when the player thinks better of it.
        <Button label="Send…" onClick={() => navigator.share({ url: link }).catch(() => undefined)} />
      )}
    </div>
  );
}
