import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Page, usePage } from '../../shared/page.js';
import { useWork } from '../../shared/panels/use-work.js';
import { Action } from '../../ui/buttons.js';
import { Confirmed } from '../../ui/confirmed.js';
import { Dialog } from '../../ui/dialog.js';
import { FileAction } from '../../ui/files.js';
import { askToPersist, persistQuietly, wouldPrompt } from './persistence.js';
import { importBackup, makeBackup, makeHistory, reset } from './transfers.js';

export function DataPanel(): JSX.Element {
  const page = usePage();
  const [run, report] = useWork((text) => reportOnTable(page, text));
  return (
    <Dialog title="Your data">
      <section>
        <p>Your games are kept in this browser, and nowhere else.</p>
        <div class="actions">
          <Action
            label="Save a backup"
            detail="Every game, house rule and setting, in one file."
            onClick={() => run('Making the backup…', () => makeBackup(page))}
          />
          <FileAction
            label="Import a backup"
            detail="Adds its games to the ones here."
            onChoose={(file) => run('Checking the backup…', () => importBackup(page, file))}
          />
          <Action
            label="Save history as CSV"
            detail="Your results, for a spreadsheet."
            onClick={() => run('Listing your games…', () => makeHistory(page))}
          />
        </div>
        {report}
      </section>
      <Safekeeping />
      <Reset />
    </Dialog>
  );
}

function Safekeeping(): JSX.Element {
  const [isPersistent, setPersistent] = useState(false);
  useEffect(() => void persistQuietly().then(setPersistent), []);
  return (
    <section>
      <h3>Keeping them safe</h3>
      <p>
        {isPersistent
          ? 'This browser has agreed to keep your games, but clearing its data would erase them.'
          : 'A browser may clear a site you have not visited lately, unless it is on your home screen.'}
      </p>
      {!isPersistent && wouldPrompt() && (
        <Action
          label="Ask this browser to keep them"
          detail="It will ask for your permission."
          onClick={() => askToPersist().then(setPersistent)}
        />
      )}
      <p class="quiet">
        On an iPhone or iPad, save a backup, tap Share and then Add to Home Screen, and import the backup
        there. Elsewhere, choose Install in the browser's menu.
      </p>
    </section>
  );
}

function Reset(): JSX.Element {
  const page = usePage();
  const [run, report] = useWork((text) => reportOnTable(page, text));
  return (
    <section>
      <h3>Starting afresh</h3>
      <Confirmed
        label="Reset…"
        question="Erase every saved game and all statistics? Only a backup can bring them back. Your settings and house rules stay."
        no="Keep my games"
        yes="Erase my games"
        onConfirm={() => run('Erasing…', () => reset(page))}
      />
      {report}
    </section>
  );
}

/** For work that ends after the panel has closed. */
function reportOnTable({ messages, routes }: Page, text: string): void {
  messages.offer({
    id: 'data-report',
    text,
    action: { label: 'Your data', run: () => routes.openPanel('data') },
  });
}
