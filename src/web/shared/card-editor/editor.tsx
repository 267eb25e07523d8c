import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, counted } from '../../../util/words.js';
import { Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { Scroller } from '../../ui/scroller.js';
import {
  type CardDraft,
  canFinish,
  cardsIn,
  cleared,
  erased,
  inNextColumn,
  nextPlace,
  pointedAt,
  resumed,
  withCard,
  withGapAt,
  withoutCardAt,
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
  readonly advice: string;
  /** More settings, under the layout. */
  readonly options?: ComponentChildren;
  /** What can be done with the cards. It takes the keypad's place once they are all in. */
  readonly children: ComponentChildren;
}

/** A panel with a layout to fill from the keypad, in which any card can be tapped and changed. */
export function Editor(props: EditorProps): JSX.Element {
  const { title, plan, path, draft, needsSuits, isCorrection, advice, options, children, onChange } = props;
  const { slots, cursor, isColumnFull } = draft;
  const [lastChange, setLastChange] = useState('');
  const place = nextPlace(path, draft);
  const count = cardsIn(slots).length;

  const change = (next: CardDraft, words = ''): void => {
    if (next === draft) return;
    onChange(next);
    setLastChange(words);
  };
  const erase = (): void => change(erased(path, draft), 'Erased.');
  const nextColumn = (): void => change(inNextColumn(path, draft));
  useKeys((key) => {
    if (key === 'backspace' || key === 'delete') return erase;
    return path.columns && key === 'n' ? nextColumn : undefined;
  });

  return (
    <Dialog title={title} class="editor-dialog">
      <div class="editor">
        <Scroller class="editor-table">
          <p>{advice}</p>
          <Places
            plan={plan}
            slots={slots}
            cursor={isColumnFull ? undefined : cursor}
            isDone={cursor === undefined && !isCorrection}
            onCursor={(tapped) => change(pointedAt(draft, tapped))}
          />
          {options}
          <p class="quiet">
            Tap any card to change it. A grey key is used up: erase one of those cards to free it.
            {!needsSuits && " Suits don't matter in this game, so Addend makes them up."}
          </p>
          <p class="quiet for-keyboards">
            You can type too: A, 2 to 10, J, Q, K{needsSuits && ', then C, D, H or S'}. Backspace erases
            {path.columns && ', and N goes to the next column'}.
          </p>
        </Scroller>
        {!isCorrection && <Repairs path={path} draft={draft} change={change} />}
        <Scroller class="editor-keys">
          <div class="editor-status">
            <p role="status">
              <span class="unseen">{lastChange} </span>
              <b>{standing(props)}</b>
            </p>
            {place !== undefined &&
              (canFinish(path, draft) ? (
                <Button label="Done" primary onClick={() => change(pointedAt(draft, undefined))} />
              ) : (
                !path.columns && <span>{`${path.order.length - count} to go`}</span>
              ))}
          </div>
          {place === undefined ? (
            children
          ) : (
            <Keypad
              used={cardsIn(slots.with(place, null))}
              needsSuits={needsSuits}
              onCard={(card) => change(withCard(path, draft, card), `${capitalised(typedName(card))}.`)}
            >
              <Button label="Erase" onClick={erase} />
              {path.columns && <Button label="Next column" primary={isColumnFull} onClick={nextColumn} />}
            </Keypad>
          )}
        </Scroller>
      </div>
    </Dialog>
  );
}

function standing({ plan, draft: { slots, cursor, isColumnFull } }: Editing): string {
  if (cursor === undefined) return `${counted(cardsIn(slots).length, 'card')} entered`;
  return isColumnFull ? `${runName(plan, cursor)} is full` : placeName(plan, cursor);
}

interface RepairsProps extends Pick<Editing, 'path' | 'draft'> {
  change(draft: CardDraft, words: string): void;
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
  return (
    <div class="editor-repairs">
      <Button
        label="Make room here"
        disabled={!isOnCard}
        onClick={() => change(withGapAt(path, draft, cursor), 'Moved on.')}
      />
      <Button
        label="Take this card out"
        disabled={!isOnCard}
        onClick={() => change(withoutCardAt(path, draft, cursor), 'Moved back.')}
      />
      {beforeClearing && cardsIn(slots).length === 0 ? (
        <Button
          label="Bring the cards back"
          onClick={() => change(resumed(path, beforeClearing), 'Brought back.')}
        />
      ) : (
        <Button label="Clear all" disabled={cardsIn(slots).length === 0} onClick={clear} />
      )}
    </div>
  );
}
