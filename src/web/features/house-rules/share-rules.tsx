import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '../../../games/catalogue.js';
import { formatLink } from '../../../play/link.js';
import { rulesFileName, savedFormOf } from '../../../play/saved-rules.js';
import { Action } from '../../ui/buttons.js';
import { download } from '../../ui/files.js';
import { copyLink, isOnThisComputer, SharedLink } from '../../ui/shared-link.js';
import { useWork } from '../../ui/use-work.js';

const LOCAL_CAUTION = ' It opens only where Addend is running at this address, so a file may serve better.';

/** Sharing by link and by file. There is no entry while the rules are refused. */
export function ShareRules({ entry }: { readonly entry: Entry | undefined }): JSX.Element {
  const [sharedLink, setSharedLink] = useState('');
  const [run, report] = useWork();
  const link = entry ? new URL(formatLink({ entry }), location.href).href : '';
  const share = (): void => {
    setSharedLink(link);
    run('', async () => `${await copyLink(link)}${isOnThisComputer() ? LOCAL_CAUTION : ''}`);
  };
  return (
    <section>
      <h3>Passing them on</h3>
      <div class="actions">
        <Action
          label="Share a link"
          detail="Whoever opens it can play these rules, and keep them."
          disabled={!entry}
          onClick={share}
        />
        <Action
          label="Download a file"
          detail="To load here again, or for the command line."
          disabled={!entry}
          onClick={() => entry && run('', async () => downloadRules(entry))}
        />
      </div>
      {link !== '' && link === sharedLink && <SharedLink link={link} />}
      {report}
    </section>
  );
}

function downloadRules(entry: Entry): string {
  const text = `${JSON.stringify(savedFormOf(entry), null, 2)}\n`;
  const file = new File([text], rulesFileName(entry.name), { type: 'application/json' });
  download(file);
  return `Look for ${file.name} in your downloads.`;
}
