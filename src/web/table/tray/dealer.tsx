import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { counted } from '../../../util/words.js';
import { pause, status, table, view } from '../../session/mode.js';
import { changeSettings, type Pace } from '../../session/settings.js';
import { onTap } from '../../ui/tap.js';
import { placed, stockSize } from '../boards/board.js';
import { marks } from '../narration/commentary.js';
import { turnPlaces } from '../felt/felt.js';
import { board } from '../boards/boards.js';
import { attempt, canRedeal } from '../input/moves.js';
import { dealOrPause, hasPaces, isRunning, pace } from '../input/pace.js';

/** Where the stock is not among the cards, it has a row of its own beneath them. */
export const hasDealerRow = computed(
  () => board.value.stockName !== undefined && !view.value.zones.some(({ kind }) => kind === 'stock'),
);

/** The face-down cards, and the controls that turn them, which lie beside the stock wherever that is. */
export function Dealer(): JSX.Element {
  const { deals } = table.value.game;
  const pass = board.value.pass?.(view.value);
  const places = turnPlaces.value;
  const isUsedUp = !hasDealerRow.value && stockSize(view.value) === 0;
  return (
    <div class={hasDealerRow.value ? 'dealer' : 'dealer on-cloth'}>
      {hasDealerRow.value && <Stock />}
      {deals && (
        <TurnButton move="deal" isOpen={status.value === 'playing' && !isUsedUp} press={dealOrPause}>
          {isRunning.value ? 'Pause' : 'Deal'}
        </TurnButton>
      )}
      {pass && (
        <div class="redeal" style={places && placed(places.redeal)}>
          <TurnButton move="redeal" isOpen={canRedeal.value} press={() => attempt('redeal')}>
            Redeal
          </TurnButton>
          <p class="pass">
            Pass <b>{pass}</b>
          </p>
        </div>
      )}
      {hasPaces.value && <PacePicker />}
    </div>
  );
}

function Stock(): JSX.Element {
  const { stockName } = board.value;
  const { faceDown } = view.value;
  return (
    <div
      class="stock"
      data-control="stock"
      role="img"
      aria-label={`${stockName}: ${counted(faceDown, 'card')}`}
      {...(table.value.game.deals && onTap(dealOrPause))}
    >
      <span class={faceDown > 0 ? 'back' : 'slot'} data-anchor="stock" />
      <span>
        <small>{stockName}</small> <b>{faceDown}</b>
      </span>
    </div>
  );
}

interface TurnProps {
  readonly move: 'deal' | 'redeal';
  readonly isOpen: boolean;
  readonly children: string;
  press(): void;
}

/** Redeal has a button of its own, so that one tap too many on Deal does not start another pass. */
function TurnButton({ move, isOpen, press, children }: TurnProps): JSX.Element {
  const mark = marks.value?.get(move);
  const place = move === 'deal' ? turnPlaces.value?.deal : undefined;
  return (
    <button
      type="button"
      class={`button deal ${move === 'deal' || isOpen ? 'primary' : ''}`}
      data-control={move}
      style={place && placed(place)}
      data-mark={mark}
      aria-description={mark && (mark === 'wrong' ? 'Marked as a mistake' : 'Marked as the move to make')}
      disabled={!isOpen}
      // Enter repeats while it is held, which would deal past what there is to take.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      {...(isOpen && onTap(press))}
    >
      {children}
    </button>
  );
}

function PacePicker(): JSX.Element {
  return (
    <label class="pace">
      <small aria-hidden="true">Pace</small>
      <select
        aria-label="Pace"
        value={pace.value}
        onChange={({ currentTarget }) => {
          pause();
          changeSettings({ pace: currentTarget.value as Pace });
        }}
      >
        <option value="manual">Card by card</option>
        <option value="until-trio">Stop at {table.value.game.takeName}s</option>
        <option value="until-choice">
          {table.value.game.isForced ? 'Play to the end' : 'Stop at choices'}
        </option>
      </select>
    </label>
  );
}
