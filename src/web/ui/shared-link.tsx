import type { JSX } from 'preact';
import { Button } from './buttons.js';

/** As a URL gives a host: in lower case, and with each address in its standard form. */
const PRIVATE_HOSTS = [
  // This computer, private networks and link-local addresses.
  /^(0|10|127)(\.\d+){3}$/,
  /^(169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$/,
  // The range that carriers and private overlay networks use.
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+){2}$/,
  /^\[(::1?\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/,
  /\.(localhost|local|lan|internal|home\.arpa)\.?$/,
  // A bare name, such as `localhost`.
  /^[^.:]*\.?$/,
];

/** A link to this address is of no use to a friend elsewhere. */
export const isPrivateAddress = ({ protocol, hostname }: Pick<URL, 'protocol' | 'hostname'>): boolean =>
  !/^https?:$/.test(protocol) || PRIVATE_HOSTS.some((host) => host.test(hostname));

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
