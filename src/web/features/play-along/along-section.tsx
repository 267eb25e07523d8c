import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Entry } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import type { TrioGame } from '../../../games/trios/game.js';
import { beginAlong } from '../../../play/along.js';
import { counted } from '../../../util/words.js';
import { cardsIn, cleared } from '../../shared/card-editor/draft.js';
import { Editor } from '../../shared/card-editor/editor.js';
import { OrderChoice, orderInWords } from '../../shared/card-editor/order.js';
import { type EntryForm, useDraft } from '../../shared/card-editor/stored-draft.js';
import { usePage } from '../../shared/page.js';
import { Action, Button } from '../../ui/buttons.js';
import { loadAlong, positionOn, saveAlong } from './along-table.js';
import { forgetCorrections } from './corrections.js';

/** Leads into a game with real cards. */
export function AlongSection({ entry }: { readonly entry: Entry }): JSX.Element {
  const page = usePage();
  const saved = useMemo(() => loadAlong(page), []);
  const isUnfinished = saved?.game.status(positionOn(saved)) === 'playing';
  return (
    <section>
      <h3>Play along</h3>
      <div class="actions">
        {saved && (
          <Action
            label={isUnfinished ? 'Go on playing along' : 'See the last game'}
            detail={`${saved.entry.name}, after ${counted(saved.history.at, 'move')}.`}
            onClick={() => page.routes.openMode('along', {})}
          />
        )}
        <Action
          label={saved ? 'Play along from the start' : 'Play along'}
          detail={`${entry.name}: tap in each card the first time it is dealt.${isUnfinished ? ' This replaces the game in hand.' : ''}`}
          onClick={() => page.routes.showPanel(<AlongOpening entry={entry} />)}
        />
      </div>
    </section>
  );
}

/** The cards that are face up before the first move. */
function AlongOpening({ entry }: { readonly entry: Entry }): JSX.Element {
  const page = usePage();
  const game = createGame(entry.rules) as TrioGame;
  const form: EntryForm = { kind: 'opening', rules: entry.rules, shape: { ...game.shape, rest: [] } };
  const editing = useDraft(form);
  const { path, draft } = editing;
  const begin = (): void => {
    forgetCorrections(page);
    saveAlong(page, entry, beginAlong(game, cardsIn(draft.slots)));
    page.routes.openMode('along', {});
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
