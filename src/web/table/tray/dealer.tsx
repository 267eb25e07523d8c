import { useComputed } from '@preact/signals';
import { Gauge, Pause } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { counted } from '../../../util/words.js';
import type { Session } from '../../session/session.js';
import { Tool } from '../../ui/buttons.js';
import { placed, stockSize } from '../boards/board.js';
import { boardOn } from '../boards/boards.js';
import { attempt, canRedeal } from '../input/moves.js';
import { dealOrPause, isRunning, paceOf } from '../input/pace.js';
import { takesShown } from '../input/passing.js';
import { useTableSession } from '../table-session.js';
import { isDealNext } from './brightness.js';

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
      {paceOf(session) !== 'manual' && <PaceButton />}
      {deals && (
        <TurnButton
          move="deal"
          isOpen={session.status.value === 'playing' && !isUsedUp}
          press={() => dealOrPause(session)}
        />
      )}
      {pass && (
        <div class="redeal" style={places && placed(places.redeal)}>
          <TurnButton move="redeal" isOpen={canRedeal(session)} press={() => attempt(session, 'redeal')} />
          <p class="pass">
            Pass <b>{pass}</b>
          </p>
        </div>
      )}
    </div>
  );
}

/** Names the control that would pass a take over. Each is a new one, so a double tap never passes a take unseen. */
const passAt = (session: Session): string | undefined =>
  takesShown(session).length > 0 && session.view.value.faceDown > 0
    ? `pass ${session.table.value.history.at}`
    : undefined;

function Stock(): JSX.Element {
  const session = useTableSession();
  const { stockName } = boardOn(session);
  const { faceDown } = session.view.value;
  return (
    <div
      class="stock"
      data-control={isRunning(session) ? 'pause' : (passAt(session) ?? 'stock')}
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

const LABELS = { deal: 'Deal', redeal: 'Redeal' } as const;

interface TurnProps {
  readonly move: 'deal' | 'redeal';
  readonly isOpen: boolean;
  press(): void;
}

/** Redeal has a button of its own, so that one tap too many on Deal does not start another pass. */
function TurnButton({ move, isOpen, press }: TurnProps): JSX.Element {
  const session = useTableSession();
  const { commentary, felt, taps } = session;
  const id = useId();
  const mark = commentary.marks.value?.get(move);
  const pauses = move === 'deal' && isRunning(session);
  const isBright = useComputed(() => move === 'redeal' || isDealNext(session)).value && isOpen;
  const pass = pauses ? undefined : passAt(session);
  const place = move === 'deal' ? felt.turnPlaces.value?.deal : undefined;
  return (
    <button
      type="button"
      class={`button deal ${isBright ? 'primary' : ''}`}
      // Pause is another control, which the second half of a double tap on Deal does not reach.
      data-control={pauses ? 'pause' : (pass ?? move)}
      style={place && placed(place)}
      data-mark={mark}
      aria-describedby={mark && id}
      disabled={!isOpen}
      // Enter repeats while it is held, which would deal past what there is to take.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      {...(isOpen && taps.on(press))}
    >
      {pauses && <Pause aria-hidden="true" />}
      {pauses ? 'Pause' : LABELS[move]}
      {pass && <small> and pass</small>}
      {mark && (
        <span id={id} hidden>
          {mark === 'wrong' ? 'Marked as a mistake' : 'Marked as the move to make'}
        </span>
      )}
    </button>
  );
}

/** It shows only while cards are dealt for the player, and leads to where that is changed. */
function PaceButton(): JSX.Element {
  const { routes } = useTableSession();
  return (
    <Tool
      icon={Gauge}
      label="Pace"
      detail="Change how far Deal goes"
      onClick={() => routes.openPanel('settings')}
    />
  );
}
