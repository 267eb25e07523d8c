import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Celebration } from '../shared/game-end/celebration.js';
import { type Page, PageContext, usePage } from '../shared/page.js';
import { ShownPanel } from '../shared/panels/shown-panel.js';
import { SuitOutlines } from '../table/cards/face.js';
import { Felt } from '../table/felt/felt.js';
import { Announcements } from '../table/narration/announcer.js';
import { TableContext } from '../table/table-session.js';
import { hasDealerRow } from '../table/tray/dealer.js';
import { MessageLines } from '../table/tray/message-lines.js';
import { useLoaded } from '../ui/use-loaded.js';
import { Masthead } from './masthead.js';
import './frame.css';
import './small-screens.css';

/** Gives every component the page's state. */
export function App({ page }: { readonly page: Page }): JSX.Element {
  return (
    <PageContext.Provider value={page}>
      <TableContext.Provider value={page}>
        <Frame />
      </TableContext.Provider>
    </PageContext.Provider>
  );
}

/** Draws whatever the current mode holds. */
function Frame(): JSX.Element {
  const page = usePage();
  const { status } = page;
  const { Controls } = page.mode.value;
  // The frame is not drawn again at each move.
  const hasMadeUpSuits = useComputed(() => page.table.value.hasMadeUpSuits).value;
  const deals = useComputed(() => page.mode.value.hasKeypad || hasDealerRow(page)).value;
  const showsOutlook = useComputed(() => page.settings.value.showsOutlook && page.allows('outlook')).value;
  // It is fetched long before a game ends. Without it, the message lines give the result.
  const { ResultCard } = useLoaded(() => import('../shared/game-end/result-card.js')) ?? {};
  return (
    <>
      <main class="app" data-status={status.value} data-made-up-suits={hasMadeUpSuits}>
        <Masthead />
        <Felt>{status.value === 'won' && <Celebration />}</Felt>
        <div class="tray" data-deals={deals || undefined}>
          {page.commentary.isResultUp.value && ResultCard ? <ResultCard /> : <MessageLines />}
          <StorageNotice />
          {showsOutlook && <Outlook />}
          <Controls />
        </div>
        <Announcements of={page.announcer} />
      </main>
      <ShownPanel />
      <SuitOutlines />
    </>
  );
}

function Outlook(): JSX.Element | undefined {
  const { OutlookLine } = useLoaded(() => import('../shared/advice/outlook-line.js')) ?? {};
  return OutlookLine && <OutlookLine />;
}

function StorageNotice(): JSX.Element | null {
  const { storage } = usePage();
  const putAway = (): void => {
    storage.database.hasSetAside.value = false;
  };
  const cause = storage.outbox.failure.value;
  const failure = cause && `Games are not being saved yet: ${cause}`;
  if (!failure && !storage.database.hasSetAside.value) return null;
  return (
    <div class="storage-warning">
      <p role="alert">{failure ?? 'A damaged record was set aside. It is kept, and goes into any backup.'}</p>
      {!failure && (
        <button type="button" onClick={putAway}>
          OK
        </button>
      )}
    </div>
  );
}
