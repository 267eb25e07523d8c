import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RANK_CODES, type Rank, rankLabel, rankName, SUIT_CODES, SUIT_NAMES } from '../../../cards/card.js';
import { isLeft, type TypedCard } from '../../../cards/typed-cards.js';
import { capitalised } from '../../../util/words.js';
import { Button } from '../../ui/buttons.js';
import './keypad.css';

interface KeypadProps {
  readonly used: readonly TypedCard[];
  readonly needsSuits?: boolean;
  /** The keyboard is busy elsewhere. */
  readonly ignoresKeys?: boolean;
  /** Keys of its owner's, after the king. */
  readonly children?: ComponentChildren;
  onCard(card: TypedCard): void;
}

/** A rank is one tap. Where suits matter, a second tap gives the suit. */
export function Keypad({ used, needsSuits, ignoresKeys, children, onCard }: KeypadProps): JSX.Element {
  const [waiting, setWaiting] = useState<Rank>();
  const press = (card: TypedCard): void => {
    if (!isLeft(card, used)) return;
    const isWhole = !needsSuits || card.suit !== undefined;
    setWaiting(isWhole ? undefined : card.rank);
    if (isWhole) onCard(card);
  };
  useKeys((key) => {
    if (ignoresKeys) return undefined;
    // A 1 waits for its 0, so that typing 10 gives a ten and no ace.
    if (key === '1') return () => undefined;
    const code = key === '0' ? 'T' : key.toUpperCase();
    const rank = (RANK_CODES as readonly string[]).indexOf(code) + 1;
    const suit = [...SUIT_CODES].indexOf(code);
    if (rank > 0) return () => press({ rank });
    return waiting && suit >= 0 ? (): void => press({ rank: waiting, suit }) : undefined;
  });
  const key = (card: TypedCard, face: ComponentChildren, name: string | undefined): JSX.Element => (
    <button
      type="button"
      class={`key ${SUIT_NAMES[card.suit ?? -1] ?? ''}`}
      aria-label={name}
      disabled={!isLeft(card, used)}
      onClick={() => press(card)}
      translate={false}
    >
      {face}
    </button>
  );
  return (
    <fieldset class={waiting ? 'keypad suits' : 'keypad'} aria-label="Keypad">
      {waiting
        ? SUIT_NAMES.map((name, suit) =>
            key(
              { rank: waiting, suit },
              <Index rank={waiting} suit={suit} />,
              `${rankLabel(waiting)} of ${name}`,
            ),
          )
        : RANK_CODES.map((code, index) =>
            key(
              { rank: index + 1 },
              rankLabel(index + 1),
              /[AJQK]/.test(code) ? capitalised(rankName(index + 1)) : undefined,
            ),
          )}
      {waiting ? <Button label="Another rank" onClick={() => setWaiting(undefined)} /> : children}
    </fieldset>
  );
}

export function Index({ rank, suit }: TypedCard): JSX.Element {
  return (
    <>
      <span translate={false}>{rankLabel(rank)}</span>
      {suit !== undefined && (
        <svg aria-hidden="true">
          <use href={`#suit-${suit}`} />
        </svg>
      )}
    </>
  );
}

/** Hears plain keys, in lower case, before the table's shortcuts do. `actionFor` leaves a key alone with undefined. */
export function useKeys(actionFor: (key: string) => (() => unknown) | undefined): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action =
        event.altKey || event.ctrlKey || event.metaKey ? undefined : actionFor(event.key.toLowerCase());
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) action();
    };
    addEventListener('keydown', onKey, true);
    return (): void => removeEventListener('keydown', onKey, true);
  });
}
