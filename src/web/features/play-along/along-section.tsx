import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Entry } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import type { TrioGame } from '../../../games/trios/game.js';
import { beginAlong } from '../../../play/along.js';
import { counted } from '../../../util/words.js';
import { openMode, showPanel } from '../../session/routes.js';
import { cardsIn, cleared } from '../../shared/card-editor/draft.js';
import { Editor } from '../../shared/card-editor/editor.js';
import { type Form, useDraft } from '../../shared/card-editor/stored-draft.js';
import { OrderChoice, orderInWords } from '../../shared/card-editor/order.js';
import { Action, Button } from '../../ui/buttons.js';
import { loadAlong, positionOn, saveAlong } from './along-table.js';
import { forgetCorrections } from './corrections.js';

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
  const form: Form = { kind: 'opening', rules: entry.rules, shape: { ...game.shape, rest: [] } };
  const editing = useDraft(form);
  const { path, draft } = editing;
  const begin = (): void => {
    forgetCorrections();
    saveAlong(entry, beginAlong(game, cardsIn(draft.slots)));
    openMode('along', {});
    editing.onChange(cleared(path, draft));
  };
  return (
    <Editor
      {...editing}
      title="Play along"
      advice={`${entry.name}: lay out the first ${path.order.length} cards, and tap them in ${orderInWords(form.shape, draft.goesDown)}.`}
      options={<OrderChoice {...editing} form={form} />}
    >
      <Button label="Begin" primary onClick={begin} />
    </Editor>
  );
}
