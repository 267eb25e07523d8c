import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../cards/words.js';
import type { Entry } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import type { TrioGame } from '../../../games/trios/game.js';
import { beginAlong } from '../../../play/along.js';
import { openMode, showPanel } from '../../current/routes.js';
import { Editor, useOrder } from '../../table/editor/editor.js';
import { cardsIn, layoutPlan, NO_CARDS, useDraft } from '../../table/editor/plans.js';
import { Action, Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { loadAlong, positionOn, saveAlong } from './along-table.js';

/** The ways into a game with real cards. */
export function AlongWays({ entry }: { readonly entry: Entry }): JSX.Element {
  const saved = useMemo(loadAlong, []);
  const isUnfinished = saved?.game.status(positionOn(saved)) === 'playing';
  return (
    <section>
      <h3>Play along</h3>
      <div class="actions">
        {saved && (
          <Action
            label={isUnfinished ? 'Go on playing along' : 'See the last game'}
            detail={`${saved.entry.name}, after ${counted(saved.history.at, 'move')}.`}
            onClick={() => openMode('along', {})}
          />
        )}
        <Action
          label={saved ? 'Play along from the start' : 'Play along'}
          detail={`${entry.name}: tap in each card the first time it is dealt.${isUnfinished ? ' This replaces the game in hand.' : ''}`}
          onClick={() => showPanel(<AlongOpening entry={entry} />)}
        />
      </div>
    </section>
  );
}

/** The cards that are face up before the first move. */
function AlongOpening({ entry }: { readonly entry: Entry }): JSX.Element {
  const game = createGame(entry.rules) as TrioGame;
  const shape = { ...game.shape, rest: [] };
  const [slots, setSlots] = useDraft('opening', entry.rules);
  const { order, way, choice } = useOrder(shape);
  const begin = (): void => {
    saveAlong(entry, beginAlong(game, cardsIn(slots)));
    openMode('along', {});
    setSlots(NO_CARDS);
  };
  return (
    <Dialog title="Play along">
      <Editor
        plan={layoutPlan(shape)}
        order={order}
        slots={slots}
        advice={`${entry.name}: lay out the first ${order.length} cards, and tap them in ${way}.`}
        options={choice}
        onChange={setSlots}
      >
        <Button label="Begin" primary onClick={begin} />
      </Editor>
    </Dialog>
  );
}
