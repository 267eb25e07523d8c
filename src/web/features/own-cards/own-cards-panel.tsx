import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Entry, rulesKey } from '../../../games/catalogue.js';
import { counted } from '../../../util/words.js';
import { usePage } from '../../shared/page.js';
import { useStored } from '../../shared/panels/use-stored.js';
import { latestGame } from '../../storage/saved-games.js';
import { Action } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { chooseGame, chosenGame, GamePicker } from './game-choice.js';
import { Paste } from './paste.js';
import { EnterDeal, EnterOpening, EnterPosition } from './tap-in.js';

/** The ways to ask about a game that is played with real cards. */
export function OwnCardsPanel(asked: { readonly entry?: Entry }): JSX.Element {
  const page = usePage();
  useLayoutEffect(() => asked.entry && chooseGame(page, asked.entry), []);
  const show = (screen: JSX.Element) => (): void => page.routes.showPanel(screen);
  const entry = chosenGame(page);
  const game = rulesKey(entry.rules);
  const latest = useStored(() => latestGame(page.storage, game, true), [game]);
  return (
    <Dialog title="Your own cards">
      <GamePicker />
      <section>
        <h3>Play along</h3>
        <div class="actions">
          {latest?.game === game && (
            <Action
              label={latest.status === 'playing' ? 'Go on playing along' : 'See the last game'}
              detail={`${entry.name}, after ${counted(latest.at, 'move')}.`}
              onClick={() => page.routes.openMode('along', { link: latest.link })}
            />
          )}
          <Action
            label={latest?.game === game ? 'Play along from the start' : 'Play along'}
            detail="Lay out a new game, and tap in each card as you see it."
            onClick={show(<EnterOpening entry={entry} />)}
          />
        </div>
      </section>
      <section>
        <h3>Enter a position</h3>
        <div class="actions">
          <Action
            label="Tap in a position"
            detail={`From the middle of ${entry.name}. Can it still be won?`}
            onClick={show(<EnterPosition entry={entry} />)}
          />
          <Action
            label="Paste a position"
            detail="As labelled lines of text."
            onClick={show(<Paste kind="position" />)}
          />
        </div>
      </section>
      <section>
        <h3>Enter a deal</h3>
        <div class="actions">
          <Action
            label="Tap in the cards"
            detail="All 52. Then play, solve or share them."
            onClick={show(<EnterDeal entry={entry} />)}
          />
          <Action
            label="Paste the cards"
            detail="From a message, a file or a spreadsheet."
            onClick={show(<Paste kind="deal" />)}
          />
        </div>
      </section>
    </Dialog>
  );
}
