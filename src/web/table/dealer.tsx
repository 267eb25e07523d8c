import type { JSX } from 'preact';
import { counted } from '../../cards/words.js';
import { pause, status, table, view } from '../current/mode.js';
import type { Pace } from '../current/settings.js';
import { changeSettings } from '../current/settings.js';
import { onTap } from '../ui/tap.js';
import { stockSize } from './board.js';
import { marks } from './commentary.js';
import { board } from './mechanics/boards.js';
import { attempt, canRedeal } from './moves.js';
import { dealOrPause, hasPaces, isRunning, pace } from './pace.js';

/** The face-down cards, and the controls that turn them. */
export function Dealer(): JSX.Element {
  const { deals } = table.value.game;
  const pass = board.value.pass?.(view.value);
  const isOnCloth = view.value.zones.some(({ kind }) => kind === 'stock');
  const isUsedUp = isOnCloth && stockSize(view.value) === 0;
  return (
    <div class="dealer">
      {!isOnCloth && <Stock />}
      {pass && (
        <p class="pass">
          <small>Pass</small> <b>{pass}</b>
        </p>
      )}
      {deals && (
        <TurnButton move="deal" isOpen={status.value === 'playing' && !isUsedUp} press={dealOrPause}>
          {isRunning.value ? 'Pause' : 'Deal'}
        </TurnButton>
      )}
      {pass && (
        <TurnButton move="redeal" isOpen={canRedeal.value} press={() => attempt('redeal')}>
          Redeal
        </TurnButton>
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
  return (
    <button
      type="button"
      class={`button deal ${move === 'deal' || isOpen ? 'primary' : ''}`}
      data-control={move}
      data-mark={mark}
      aria-description={mark && (mark === 'wrong' ? 'Marked as a mistake' : 'Marked as the move to make')}
      disabled={!isOpen}
      // Enter repeats while it is held, which would deal past a trio.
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
        <option value="manual">Manual</option>
        <option value="until-trio">To a trio</option>
        <option value="until-choice">{table.value.game.isForced ? 'To the end' : 'To a choice'}</option>
      </select>
    </label>
  );
}
