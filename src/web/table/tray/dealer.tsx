import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { counted } from '../../../util/words.js';
import type { Session } from '../../session/session.js';
import type { Pace } from '../../session/settings.js';
import { placed, stockSize } from '../boards/board.js';
import { boardOn } from '../boards/boards.js';
import { attempt, canRedeal } from '../input/moves.js';
import { dealOrPause, hasPaces, isRunning, paceOf } from '../input/pace.js';
import { useTableSession } from '../table-session.js';

/** Where the stock is not among the cards, it has a row of its own beneath them. */
export const hasDealerRow = (session: Session): boolean =>
  boardOn(session).stockName !== undefined && !session.view.value.zones.some(({ kind }) => kind === 'stock');

/** The face-down cards, and the controls that turn them, which lie beside the stock wherever that is. */
export function Dealer(): JSX.Element {
  const session = useTableSession();
  const { view } = session;
  const { deals } = session.table.value.game;
  const pass = boardOn(session).pass?.(view.value);
  const places = session.felt.turnPlaces.value;
  const isUsedUp = !hasDealerRow(session) && stockSize(view.value) === 0;
  return (
    <div class={hasDealerRow(session) ? 'dealer' : 'dealer on-cloth'}>
      {hasDealerRow(session) && <Stock />}
      {deals && (
        <TurnButton
          move="deal"
          isOpen={session.status.value === 'playing' && !isUsedUp}
          press={() => dealOrPause(session)}
        >
          {isRunning(session) ? 'Pause' : 'Deal'}
        </TurnButton>
      )}
      {pass && (
        <div class="redeal" style={places && placed(places.redeal)}>
          <TurnButton move="redeal" isOpen={canRedeal(session)} press={() => attempt(session, 'redeal')}>
            Redeal
          </TurnButton>
          <p class="pass">
            Pass <b>{pass}</b>
          </p>
        </div>
      )}
      {hasPaces(session) && <PacePicker />}
    </div>
  );
}

function Stock(): JSX.Element {
  const session = useTableSession();
  const { stockName } = boardOn(session);
  const { faceDown } = session.view.value;
  return (
    <div
      class="stock"
      data-control="stock"
      role="img"
      aria-label={`${stockName}: ${counted(faceDown, 'card')}`}
      {...(session.table.value.game.deals && session.taps.on(() => dealOrPause(session)))}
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
  const { commentary, felt, taps } = useTableSession();
  const id = useId();
  const mark = commentary.marks.value?.get(move);
  const place = move === 'deal' ? felt.turnPlaces.value?.deal : undefined;
  return (
    <button
      type="button"
      class={`button deal ${move === 'deal' || isOpen ? 'primary' : ''}`}
      data-control={move}
      style={place && placed(place)}
      data-mark={mark}
      aria-describedby={mark && id}
      disabled={!isOpen}
      // Enter repeats while it is held, which would deal past what there is to take.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      {...(isOpen && taps.on(press))}
    >
      {children}
      {mark && (
        <span id={id} hidden>
          {mark === 'wrong' ? 'Marked as a mistake' : 'Marked as the move to make'}
        </span>
      )}
    </button>
  );
}

function PacePicker(): JSX.Element {
  const session = useTableSession();
  return (
    <label class="pace">
      <small aria-hidden="true">Pace</small>
      <select
        aria-label="Pace"
        value={paceOf(session)}
        onChange={({ currentTarget }) => {
          session.pause();
          session.settings.change({ pace: currentTarget.value as Pace });
        }}
      >
        <option value="manual">Card by card</option>
        <option value="until-trio">Stop at {session.table.value.game.takeName}s</option>
        <option value="until-choice">
          {session.table.value.game.isForced ? 'Play to the end' : 'Stop at choices'}
        </option>
      </select>
    </label>
  );
}
