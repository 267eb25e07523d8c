import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { cardsOf, type Move, moveLabel } from '../../../games/move.js';
import { zoneHolding } from '../../../play/due-takes.js';
import { type ChoiceMade, type ChoiceMap, reportsAt, waysFrom } from '../../../play/tried-choices.js';
import { choicesMade, choicesTried, endingsOf, standingOf } from '../../shared/game-end/choices.js';
import { type Page, usePage } from '../../shared/page.js';
import { playMove } from '../../table/input/moves.js';
import { goTo } from '../../table/input/undo.js';
import { Dialog } from '../../ui/dialog.js';
import { PileRow } from './pile-row.js';

/** The choices of a game that has ended, or the one that it stands at. */
export function ChoicesPanel(): JSX.Element {
  const page = usePage();
  const { table, position } = page;
  const tried = choicesTried(page, page.mode.value);
  const { game, history } = table.value;
  const isAtChoice = page.status.value === 'playing';
  const here = { at: history.at, position: position.value, ways: waysFrom(game, position.value) };
  const choices = isAtChoice ? [here].filter(({ ways }) => ways.length > 1) : choicesMade(table.value);
  return (
    <Dialog title={isAtChoice ? 'This choice' : 'Your choices'}>
      <p>
        {isAtChoice
          ? 'Tap a way to take it.'
          : 'Tap a way to go back and take it. A win then counts as one with help.'}
      </p>
      {choices.map((choice) => (
        <Fork key={choice.at} choice={choice} tried={tried} />
      ))}
    </Dialog>
  );
}

interface ForkProps {
  /** It has no `turn` if it is yet to be made. */
  readonly choice: Omit<ChoiceMade, 'turn'> & { readonly turn?: number };
  readonly tried: ChoiceMap;
}

function Fork({ choice, tried }: ForkProps): JSX.Element {
  const page = usePage();
  const { game } = page.table.value;
  const { at, ways, turn } = choice;
  const zone = zoneHolding(game, choice.position, cardsOf(ways[0]));
  return (
    <section>
      <h3>
        {zone.name}, move {at + 1}
      </h3>
      <div class="moments">
        {reportsAt(game, tried, choice.position)?.map((report, index) => (
          <button
            key={index}
            type="button"
            class={`choice action moment ${report.kind}`}
            onClick={() => takeWay(page, at, ways[index])}
          >
            <PileRow pile={zone.cards} take={cardsOf(ways[index])} />
            <span>
              {standingOf(report)}
              <small>
                {index === turn && 'Taken this time. '}
                {endingsOf(report, game)}
              </small>
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}

function takeWay(page: Page, at: number, way: Move): void {
  batch(() => {
    page.routes.closePanel();
    goTo(page, at);
    playMove(page, page.mode.value, way);
    page.messages.say({ text: `You took ${moveLabel(way)} at move ${at + 1}.` });
  });
}
