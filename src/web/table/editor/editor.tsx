import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../cards/words.js';
import type { TypedCard } from '../../../play/typed-cards.js';
import { Button } from '../../ui/buttons.js';
import { Keypad, useKeys } from './keypad.js';
import { Places, typedName } from './places.js';
import type { Slots } from './plans.js';
import { cardsIn, NO_CARDS, nextEmpty, type Plan, placeName, withGapAt, withoutCardAt } from './plans.js';
import './editor.css';
import type { Shape } from '../../../cards/shape.js';
import { Choices } from '../../ui/choices.js';

interface EditorProps {
  readonly plan: Plan;
  /** The places, as the cursor goes through them. */
  readonly order: readonly number[];
  readonly slots: Slots;
  readonly needsSuits?: boolean;
  /** Given where places may stay empty: the columns that "Next column" steps through. */
  readonly columns?: readonly (readonly number[])[];
  /** Only single cards may be changed, since moves have been played with them. */
  readonly isCorrection?: boolean;
  readonly advice: string;
  /** More settings, under the layout. */
  readonly options?: ComponentChildren;
  /** What can be done with the cards. It takes the keypad's place once they are all in. */
  readonly children: ComponentChildren;
  onChange(slots: Slots): void;
}

/** A layout to fill from the keypad, in which any card can be tapped and changed. */
export function Editor(props: EditorProps): JSX.Element {
  const { plan, order, slots, needsSuits, columns, isCorrection, advice, options, children, onChange } =
    props;
  const [cursor, setCursor] = useState(() =>
    columns ? order[order.findLastIndex((place) => slots[place]) + 1] : nextEmpty(slots, order),
  );
  const [lastChange, setLastChange] = useState('');
  const [cleared, setCleared] = useState<Slots>();
  const count = cardsIn(slots).length;
  const canFinish = columns ? count > 0 : count === order.length;

  const change = (next: Slots, place: number | undefined, words: string): void => {
    onChange(next);
    setCursor(place);
    setLastChange(words);
    setCleared(undefined);
  };
  const enter = (place: number, card: TypedCard): void => {
    const next = slots.with(place, card);
    const onward = columns ? order[order.indexOf(place) + 1] : nextEmpty(next, order, place);
    change(next, onward, `${capitalised(typedName(card))}.`);
  };
  const erase = (): void => {
    const upToCursor = cursor === undefined ? order : order.slice(0, order.indexOf(cursor) + 1);
    const place = upToCursor.findLast((each) => slots[each]);
    if (place !== undefined) change(slots.with(place, null), place, 'Erased.');
  };
  const takeOut = (place: number): void => {
    const next = withoutCardAt(slots, order, place);
    change(next, nextEmpty(next, order, place), 'Moved back.');
  };
  const nextColumn = (): void => {
    const column = columns?.findIndex((places) => places.includes(cursor ?? -1)) ?? -1;
    setCursor(columns?.[column + 1]?.[0]);
  };
  const clear = (): void => {
    change(NO_CARDS, order[0], 'Cleared.');
    setCleared(slots);
  };
  useKeys((key) => {
    if (key === 'backspace' || key === 'delete') return erase;
    return columns && key === 'n' ? nextColumn : undefined;
  });

  return (
    <div class="editor">
      <div class="editor-table">
        <p>{advice}</p>
        <Places plan={plan} slots={slots} cursor={cursor} onCursor={setCursor} />
        <p class="quiet">
          Tap any card to change it. A grey key is used up: erase one of those cards to free it.
          {!needsSuits && " Suits don't matter in this game, so Addend makes them up."}
        </p>
        <p class="quiet for-keyboards">
          You can type too: A, 2 to 10, J, Q, K{needsSuits && ', then C, D, H or S'}. Backspace erases
          {columns && ', and N goes to the next column'}.
        </p>
        {options}
        {!isCorrection && (
          <div class="row">
            {!columns && cursor !== undefined && slots[cursor] && (
              <>
                <Button
                  label="Make room here"
                  onClick={() => change(withGapAt(slots, order, cursor), cursor, 'Moved on.')}
                />
                <Button label="Take this card out" onClick={() => takeOut(cursor)} />
              </>
            )}
            {cleared ? (
              <Button
                label="Bring the cards back"
                onClick={() => change(cleared, nextEmpty(cleared, order), '')}
              />
            ) : (
              count > 0 && <Button label="Clear all" onClick={clear} />
            )}
          </div>
        )}
      </div>
      <div class="editor-keys">
        <div class="editor-status">
          <p role="status">
            <span class="unseen">{lastChange} </span>
            <b>{cursor === undefined ? `${count} cards entered` : placeName(plan, cursor)}</b>
          </p>
          {cursor !== undefined &&
            (canFinish ? (
              <Button label="Done" primary onClick={() => setCursor(undefined)} />
            ) : (
              !columns && <span>{`${order.length - count} to go`}</span>
            ))}
        </div>
        {cursor === undefined ? (
          children
        ) : (
          <Keypad
            used={cardsIn(slots.with(cursor, null))}
            needsSuits={needsSuits}
            onCard={(card) => enter(cursor, card)}
          >
            <Button label="Erase" onClick={erase} />
            {columns && <Button label="Next column" onClick={nextColumn} />}
          </Keypad>
        )}
      </div>
    </div>
  );
}

interface Order {
  readonly order: number[];
  /** The order in words. */
  readonly way: string;
  readonly choice: JSX.Element | false;
}

/** Cards are dealt across the rows, but once they lie fanned they are easier to read down their columns. */
export function useOrder({ rows, columns, columnName, rest }: Shape): Order {
  const [goesDown, setGoesDown] = useState(false);
  const wayOf = (isDown: boolean): string =>
    isDown ? `down each ${columnName.toLowerCase()}` : 'across the rows';
  const choices = [false, true].map((value) => ({ value, label: capitalised(wayOf(value)) }));
  return {
    order: [...(goesDown ? columns : rows).flat(), ...rest],
    way: wayOf(goesDown),
    choice: columns.length > 0 && rows.length > 1 && (
      <Choices legend="Order of entry" choices={choices} value={goesDown} onChange={setGoesDown} />
    ),
  };
}
