import { BookOpen, LayoutGrid, Menu, Sun } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { hasNewsToday } from '../session/messages.js';
import { allows, mode, position, status, table } from '../session/mode.js';
import { closePanel, loaded, openPanel, panel } from '../session/routes.js';
import { settings } from '../session/settings.js';
import { hasSetAside } from '../storage/database.js';
import { drafts } from '../storage/local-store.js';
import { storageFailure } from '../storage/outbox.js';
import { Tool } from '../ui/buttons.js';
import { CloseContext } from '../ui/closing.js';
import { formatSeconds } from '../ui/formats.js';
import { Announcer } from '../table/narration/announcer.js';
import { followAppearance } from './appearance.js';
import { keepFocus } from '../table/input/focus.js';
import { SuitOutlines } from '../table/cards/face.js';
import { hasDealerRow } from '../table/tray/dealer.js';
import { Felt } from '../table/felt/felt.js';
import { progressAt } from '../table/boards/boards.js';
import { Messages } from '../table/tray/message-lines.js';
import { Lazy } from '../shared/panels/parts.js';
import './frame.css';
import './small-screens.css';

/** Draws whatever the current mode holds. */
export function Page(): JSX.Element {
  const { Controls } = mode.value;
  useLayoutEffect(() => {
    followAppearance();
    keepFocus();
  }, []);
  return (
    <>
      <main class="app" data-status={status.value} data-made-up-suits={table.value.hasMadeUpSuits}>
        <Masthead />
        <Felt />
        <div class="tray" data-deals={hasDealerRow.value || undefined}>
          <Messages />
          <StorageNotice />
          {settings.value.showsOutlook && allows('outlook') && <Lazy load={loadOutlookLine} props={{}} />}
          <Controls />
        </div>
        <Announcer />
      </main>
      <CloseContext.Provider value={closePanel}>{panel.value}</CloseContext.Provider>
      <SuitOutlines />
    </>
  );
}

const loadOutlookLine = async (): Promise<ComponentType | undefined> =>
  (await loaded(import('../shared/advice/outlook-line.js')))?.OutlookLine;

function StorageNotice(): JSX.Element | null {
  const putAway = (): void => {
    hasSetAside.value = false;
  };
  const failure =
    (storageFailure.value && `Games are not being saved yet: ${storageFailure.value}`) ??
    (drafts.failure.value && `Your cards are not being saved yet: ${drafts.failure.value}`);
  if (!failure && !hasSetAside.value) return null;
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

/** A name with more letters than this is set smaller, on two lines if need be. */
const SHORT_NAME = 11;

function Masthead(): JSX.Element {
  const { entry, game } = table.value;
  const { done, most, unit } = progressAt(game, position.value);
  return (
    <header class="masthead">
      <div class="title">
        <div>
          <h1 class={entry.name.length > SHORT_NAME ? 'long' : undefined}>{entry.name}</h1>
          {settings.value.showsClock && <Clock />}
        </div>
        <p>
          <span class="deal-name">
            {mode.value.title.match(/.+? · |.+/g)?.map((part) => (
              <span key={part}>{part}</span>
            ))}
          </span>
          <span data-anchor="score">
            {done}/{most}
            <span class="unit"> {unit}s cleared</span>
          </span>
        </p>
      </div>
      <nav aria-label="Addend">
        <Tool
          icon={Sun}
          label="Today"
          detail={hasNewsToday.value ? 'Something new is waiting.' : undefined}
          onClick={() => openPanel('today')}
        />
        <Tool icon={LayoutGrid} label="Games" onClick={() => openPanel('games')} />
        <Tool icon={BookOpen} label="Rules" onClick={() => openPanel('rules')} />
        <Tool icon={Menu} label="Menu" onClick={() => openPanel('menu')} />
      </nav>
    </header>
  );
}

function Clock(): JSX.Element | null {
  const { clock } = mode.value;
  if (!clock) return null;
  return (
    <span class="clock" role="timer">
      {formatSeconds(clock.seconds.value)}
    </span>
  );
}
