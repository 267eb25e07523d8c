import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '../../../games/catalogue.js';
import type { Rules } from '../../../games/rules.js';
import { usePage } from '../../shared/page.js';
import { Part } from '../../shared/panels/parts.js';
import { Action } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { GamePicker, gamesOnOffer } from './game-choice.js';
import { Paste } from './paste.js';
import { EnterDeal, EnterPosition } from './tap-in.js';

/** The ways to ask about a game that is played with real cards. */
export function OwnCardsPanel(): JSX.Element {
  const page = usePage();
  const show = (screen: JSX.Element) => (): void => page.routes.showPanel(screen);
  const entries = gamesOnOffer(page);
  const [entry, setEntry] = useState(page.table.value.entry);
  const gameOf = (mechanic: Rules['mechanic']): Entry | undefined =>
    [entry, ...entries].find(({ rules }) => rules.mechanic === mechanic);
  const [trios, columns] = [gameOf('trios'), gameOf('columns')];
  return (
    <Dialog title="Your own cards">
      <GamePicker games={entries} value={entry} onChange={setEntry} />
      {trios && trios === entry && <Part name="alongSection" props={{ entry: trios }} />}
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
            onClick={show(<Paste entry={entry} kind="deal" />)}
          />
        </div>
      </section>
      {columns && (
        <section>
          <h3>Enter a position</h3>
          <div class="actions">
            <Action
              label="Tap in a position"
              detail={`From the middle of ${columns.name}. Can it still be won?`}
              onClick={show(<EnterPosition entry={columns} />)}
            />
            <Action
              label="Paste a position"
              detail="As labelled columns."
              onClick={show(<Paste entry={columns} kind="position" />)}
            />
          </div>
        </section>
      )}
      {trios && trios !== entry && <Part name="alongSection" props={{ entry: trios }} />}
    </Dialog>
  );
}
