import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../cards/words.js';
import { corrected, deckOf, enteredCards } from '../../../play/along.js';
import type { TypedCard } from '../../../play/typed-cards.js';
import type { MessageAction } from '../../current/messages.js';
import { say } from '../../current/messages.js';
import { table } from '../../current/mode.js';
import { closePanel } from '../../current/routes.js';
import { forfeitingMiss } from '../../table/commentary.js';
import { Editor } from '../../table/editor/editor.js';
import { acrossRows, tablePlan } from '../../table/editor/plans.js';
import type { Slots } from '../../table/editor/slots.js';
import { cardsIn } from '../../table/editor/slots.js';
import { goTo, travel } from '../../table/moves.js';
import { Dialog } from '../../ui/dialog.js';
import type { AlongTable } from './along-table.js';
import { positionOn } from './along-table.js';

export function CorrectionPanel({ along }: { readonly along: AlongTable }): JSX.Element {
  const { game, history } = along;
  const [slots, setSlots] = useState<Slots>(() => enteredCards(history));
  const plan = tablePlan(game.view(positionOn(along)), deckOf(history));
  return (
    <Dialog title="Correct a card">
      <Editor
        plan={plan}
        order={acrossRows(plan)}
        slots={slots}
        isCorrection
        advice="Tap the card that is wrong, then its true rank."
        onChange={setSlots}
      >
        <button type="button" class="button primary" onClick={() => correct(along, cardsIn(slots))}>
          Go on with these cards
        </button>
      </Editor>
    </Dialog>
  );
}

function correct({ game, history }: AlongTable, entered: readonly TypedCard[]): void {
  closePanel();
  if (enteredCards(history).every(({ rank }, place) => rank === entered[place].rank)) return;
  const next = corrected(game, history, entered);
  travel(next);
  const dropped = history.at - next.at;
  const miss = forfeitingMiss(table.value);
  if (dropped > 0) {
    const text = `With these cards, move ${next.at + 1} could not be played, so ${counted(dropped, 'move')} had to be taken back. Lay your cards out as shown.`;
    warn(text, { label: 'Cancel the correction', run: () => travel(history) });
  } else if (miss) {
    const text = `With these cards, a trio was missed at move ${miss.at + 1}, which forfeits the win.`;
    warn(text, { label: 'Take me back', run: () => goTo(miss.at) });
  }
}

function warn(text: string, action: MessageAction): void {
  say({ text, tone: 'warning', actions: [action, { label: 'Go on', run: () => say(undefined) }] });
}
