import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DECK_SIZE } from '../../../cards/card.js';
import { GAP, UNSEEN } from '../../../cards/written-position.js';
import { capitalised, counted } from '../../../util/words.js';
import { Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { Scroller } from '../../ui/scroller.js';
import {
  type CardDraft,
  canFinish,
  cardsIn,
  cleared,
  countCards,
  erased,
  inNextRun,
  nextPlace,
  picked,
  pointedAt,
  pushedOut,
  resumed,
  type TypedSlot,
  withCard,
  withGapAt,
  withoutCardAt,
  withRestUnseen,
} from './draft.js';
import { Keypad, useKeys } from './keypad.js';
import { Places, typedName } from './places.js';
import { placeName, runName } from './plans.js';
import type { Editing } from './stored-draft.js';
import './editor.css';

interface EditorProps extends Editing {
  readonly title: string;
  readonly needsSuits?: boolean;
  /** Only single cards may be changed, since moves have been played with them. */
  readonly isCorrection?: boolean;
  /** A position has its own, for the run that is being entered. */
  readonly advice?: string;
  /** More settings, under the layout. */
  readonly options?: ComponentChildren;
  /** What can be done with the cards. It takes the keypad's place once they are all in. */
  readonly children: ComponentChildren;
}

/** What the last key did. A screen reader is always told, and the eye only of what it could miss. */
interface Change {
  readonly words: string;
  readonly isShown?: boolean;
}

/** A panel with a layout to fill from the keypad, in which any card can be tapped and changed. */
export function Editor(props: EditorProps): JSX.Element {
  const { title, plan, path, runs, draft, needsSuits, isCorrection, advice, options, children, onChange } =
    props;
  const { slots, cursor, isColumnFull } = draft;
  const [lastChange, setLastChange] = useState<Change>();
  const place = nextPlace(path, draft);
  const runAt = (at: number | undefined): number =>
    path.runs?.findIndex((run) => run.includes(at ?? -1)) ?? -1;
  const run = runs?.[runAt(place)];
  const nextRun = runs?.[runAt(cursor) + 1];

  const change = (next: CardDraft, words = '', isShown = false): void => {
    if (next === draft) return;
    onChange(next);
    setLastChange({ words, isShown });
  };
  const enter = (slot: TypedSlot): void =>
    change(withCard(path, draft, slot), `${capitalised(typedName(slot))}.`);
  const erase = (): void => change(erased(path, draft), 'Erased.');
  const goOn = (): void => change(inNextRun(path, draft));
  const hideRest = (): void => change(withRestUnseen(path, draft), 'The rest are unseen.');
  const keys: Readonly<Record<string, (() => void) | false | undefined>> = {
    backspace: erase,
    delete: erase,
    n: runs && goOn,
    [GAP]: run?.hasGaps && ((): void => enter(GAP)),
    [UNSEEN]: run?.isFaceDown && ((): void => enter(UNSEEN)),
    r: run?.isFaceDown && hideRest,
  };
  useKeys((key) => keys[key] || undefined);

  return (
    <Dialog title={title} class="editor-dialog">
      <div class={runs ? 'editor of-position' : 'editor'}>
        <Scroller class="editor-table">
          {advice && <p>{advice}</p>}
          <Places
            plan={plan}
            slots={slots}
            cursor={isColumnFull ? undefined : cursor}
            isDone={cursor === undefined && !isCorrection}
            isFixed={(each) => !path.order.includes(each)}
            onCursor={(tapped) => change(picked(draft, tapped))}
          />
          {options}
          <p class="quiet">
            Tap any card to change it. A grey key is used up: erase one of those cards to free it.
            {!needsSuits && " Suits don't matter in this game."}
          </p>
          <p class="quiet for-keyboards">
            You can type too: A, 2 to 10, J, Q, K{needsSuits && ', then C, D, H or S'}. Backspace erases
            {runs && ', and N goes on to the next part'}.
            {runs?.some(({ hasGaps }) => hasGaps) && ' A hyphen is a removed card.'}
            {runs?.some(({ isFaceDown }) => isFaceDown) &&
              ' A question mark is an unseen card, and R makes the rest unseen.'}
          </p>
        </Scroller>
        {!isCorrection && <Repairs path={path} draft={draft} change={change} />}
        <Scroller class="editor-keys">
          <div class="editor-status">
            <p role="status">
              <span class={lastChange?.isShown ? 'problem' : 'unseen'}>{lastChange?.words} </span>
              <b>{standing(props)}</b>
              {run && <small> {run.advice}</small>}
            </p>
            {place !== undefined &&
              (canFinish(path, draft) ? (
                <Button
                  label="Done"
                  primary={!runs || (!nextRun && !run?.isFaceDown)}
                  onClick={() => change(pointedAt(draft, undefined))}
                />
              ) : (
                !runs && <span>{`${path.order.filter((each) => !slots[each]).length} to go`}</span>
              ))}
          </div>
          {place === undefined ? (
            children
          ) : (
            <Keypad used={cardsIn(slots.with(place, null))} needsSuits={needsSuits} onCard={enter}>
              <Button label="Erase" disabled={erased(path, draft) === draft} onClick={erase} />
              {run?.hasGaps && <Button label="Removed" onClick={() => enter(GAP)} />}
              {run?.isFaceDown && <Button label="Unseen" onClick={() => enter(UNSEEN)} />}
              {nextRun && <Button label={nextRun.nextKey} primary={isColumnFull} onClick={goOn} />}
              {run?.isFaceDown && (
                <Button label="Rest unseen" disabled={countCards(slots) >= DECK_SIZE} onClick={hideRest} />
              )}
            </Keypad>
          )}
        </Scroller>
      </div>
    </Dialog>
  );
}

function standing({ plan, draft: { slots, cursor, isColumnFull } }: Editing): string {
  if (cursor === undefined) {
    const unseen = slots.filter((slot) => slot === UNSEEN).length;
    return `${counted(cardsIn(slots).length, 'card')} entered${unseen > 0 ? `, and ${unseen} unseen` : ''}`;
  }
  return isColumnFull ? `${runName(plan, cursor)} is full` : placeName(plan, cursor);
}

interface RepairsProps extends Pick<Editing, 'path' | 'draft'> {
  change(draft: CardDraft, words: string, isShown?: boolean): void;
}

/** They stay in their places when they have nothing to do, so that they are seen before they are needed. */
function Repairs({ path, draft, change }: RepairsProps): JSX.Element {
  const [beforeClearing, setBeforeClearing] = useState<CardDraft>();
  const { slots, cursor = -1, isColumnFull } = draft;
  const isOnCard = Boolean(slots[cursor]) && !isColumnFull;
  const clear = (): void => {
    setBeforeClearing(draft);
    change(cleared(path, draft), 'Cleared.');
  };
  const makeRoom = (): void => {
    const last = pushedOut(path, draft, cursor);
    const words = last
      ? `The last card (${typedName(last)}) had no place left, and is taken out.`
      : 'Moved on.';
    change(withGapAt(path, draft, cursor), words, last !== null);
  };
  const isEmpty = slots.every((slot) => !slot);
  return (
    <div class="editor-repairs">
      <Button label="Make room here" disabled={!isOnCard} onClick={makeRoom} />
      <Button
        label="Take this card out"
        disabled={!isOnCard}
        onClick={() => change(withoutCardAt(path, draft, cursor), 'Moved back.')}
      />
      {beforeClearing && isEmpty ? (
        <Button
          label="Bring the cards back"
          onClick={() => change(resumed(path, beforeClearing), 'Brought back.')}
        />
      ) : (
        <Button label="Clear all" disabled={isEmpty} onClick={clear} />
      )}
    </div>
  );
}
