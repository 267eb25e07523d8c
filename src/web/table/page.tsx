import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { allows, mode, status, table } from '../current/mode.js';
import { closePanel, loaded, panel } from '../current/routes.js';
import { settings } from '../current/settings.js';
import { storageNotice } from '../storage/database.js';
import { CloseContext } from '../ui/dialog.js';
import { announcements } from './access/announcements.js';
import { followAppearance } from './access/appearance.js';
import { keepFocus } from './access/focus.js';
import { narrate } from './access/narrator.js';
import { listenForShortcuts } from './access/shortcuts.js';
import { playSounds } from './access/sound.js';
import { SuitOutlines } from './cards/face.js';
import { Felt } from './felt.js';
import { Masthead } from './masthead.js';
import { Messages } from './messages.js';
import { Lazy } from './panel-parts.js';
import './page.css';
import './adapting.css';

/** Draws whatever the current mode holds. */
export function Page(): JSX.Element {
  const { Controls } = mode.value;
  useLayoutEffect(() => {
    for (const start of [followAppearance, keepFocus, listenForShortcuts, narrate, playSounds]) start();
  }, []);
  return (
    <>
      <main class="app" data-status={status.value} data-made-up-suits={table.value.hasMadeUpSuits}>
        <Masthead />
        <StorageNotice />
        {settings.value.showsOutlook && allows('outlook') && <Lazy load={loadOutlookLine} props={{}} />}
        <Felt />
        <Messages />
        <Controls />
        <Announcer />
      </main>
      <CloseContext.Provider value={closePanel}>{panel.value}</CloseContext.Provider>
      <SuitOutlines />
    </>
  );
}

const loadOutlookLine = async (): Promise<ComponentType | undefined> =>
  (await loaded(import('./advice/outlook-line.js')))?.OutlookLine;

function StorageNotice(): JSX.Element | null {
  const notice = storageNotice.value;
  const putAway = (): void => {
    storageNotice.value = null;
  };
  if (!notice) return null;
  return (
    <div class="storage-warning">
      <p role="alert">{notice.text}</p>
      {notice.kind === 'set-aside' && (
        <button type="button" onClick={putAway}>
          OK
        </button>
      )}
    </div>
  );
}

function Announcer(): JSX.Element {
  return (
    <div class="unseen announcer" aria-live="polite">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
