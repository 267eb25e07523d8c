import { Lightbulb, LogOut, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chanceInWords, OUTLOOK_WORDS } from '../../../coach/words.js';
import { cardsOf, sameMove } from '../../../games/move.js';
import { dealtToTrio, enteredCards, withNewCard } from '../../../play/along.js';
import { cardsToAskAbout, question } from '../../current/coach/question.js';
import { marked, say } from '../../current/messages.js';
import { status, view } from '../../current/mode.js';
import { leaveMode, panel, showPanel } from '../../current/routes.js';
import { settings } from '../../current/settings.js';
import { sentences } from '../../table/access/spoken-words.js';
import { Toolbar } from '../../table/controls.js';
import { Keypad, useKeys } from '../../table/editor/keypad.js';
import { play, travel } from '../../table/moves.js';
import { choicesAt } from '../../table/pace.js';
import { Button, Tool } from '../../ui/buttons.js';
import type { AlongTable } from './along-table.js';
import { moveInWords, placeOf, positionOn, ranksOf } from './along-table.js';
import './along.css';
import { counted } from '../../../cards/words.js';
import { corrected, deckOf } from '../../../play/along.js';
import type { TypedCard } from '../../../play/typed-cards.js';
import type { MessageAction } from '../../current/mode.js';
import { table } from '../../current/mode.js';
import { closePanel } from '../../current/routes.js';
import { forfeitingMiss } from '../../table/commentary.js';
import { Editor } from '../../table/editor/editor.js';
import type { Slots } from '../../table/editor/plans.js';
import { acrossRows, cardsIn, tablePlan } from '../../table/editor/plans.js';
import { goTo } from '../../table/moves.js';
import { Dialog } from '../../ui/dialog.js';

const ignoresKeys = (): boolean => panel.value !== null || !settings.value.shortcuts;

function useKey(wanted: string, action: (() => unknown) | undefined): void {
  useKeys((key) => (key === wanted && !ignoresKeys() ? action : undefined));
}

interface AlongProps {
  readonly along: AlongTable;
}

export function AlongControls({ along }: AlongProps): JSX.Element {
  const isPlaying = status.value === 'playing';
  const giveHint = (): Promise<void> => hintAlong(along);
  useKey('h', isPlaying ? giveHint : undefined);
  return (
    <div class="along">
      {isPlaying && <Turn along={along} />}
      <Toolbar>
        <Tool icon={Lightbulb} label="Hint" disabled={!isPlaying} onClick={giveHint} />
        <Tool icon={Pencil} label="Correct" onClick={() => showPanel(<CorrectionPanel along={along} />)} />
        <Tool icon={LogOut} label="Leave" onClick={leaveMode} />
      </Toolbar>
    </div>
  );
}

/** Whichever the game needs now: a trio taken, a new card named, or a known one dealt. */
function Turn({ along }: AlongProps): JSX.Element {
  const { game, history } = along;
  const position = positionOn(along);
  const [passedAt, setPassedAt] = useState<object>();
  if (game.dueTrios(position).length > 0 && passedAt !== history) {
    const mayPass = game.forgivesMisses && position.hand.length > 0;
    return <Trios along={along} onPass={mayPass ? (): void => setPassedAt(history) : undefined} />;
  }
  if (view.value.unseen.length === 0) return <KnownCards along={along} />;
  return (
    <Keypad
      used={enteredCards(history)}
      ignoresKeys={ignoresKeys()}
      onCard={(card) => travel(withNewCard(game, history, card))}
    />
  );
}

function Trios({ along, onPass }: AlongProps & { readonly onPass?: () => void }): JSX.Element {
  const due = along.game.dueTrios(positionOn(along));
  useKey('x', due.length === 1 ? (): void => play(due[0]) : undefined);
  return (
    <div class="along-moves">
      {due.map((trio) => (
        <button key={trio.join()} type="button" class="button primary" onClick={() => play(trio)}>
          Take {ranksOf(trio)} <small>{placeOf(along, trio)}</small>
        </button>
      ))}
      {onPass && <Button label="Pass it over" onClick={onPass} />}
    </div>
  );
}

function KnownCards({ along: { game, history } }: AlongProps): JSX.Element {
  const deal = (): void => play('deal');
  useKey('d', deal);
  return (
    <div class="along-moves">
      <Button label="Deal" primary onClick={deal} />
      <Button label="On to the next trio" onClick={() => travel(dealtToTrio(game, history))} />
    </div>
  );
}

const VERDICT_WORDS = { ...OUTLOOK_WORDS, unwinnable: 'This game cannot be won.' } as const;

/** It never peeks, whatever the settings say: the order of the unseen cards is made up. */
async function hintAlong(along: AlongTable): Promise<void> {
  const hint = await question('hint', cardsToAskAbout(), false);
  if (!hint?.move) return;
  const { move, verdict, chances = [] } = hint;
  const best = chances.find((each) => sameMove(each.move, move));
  const text = sentences(
    choicesAt(along).length > 1 ? moveInWords(along, move) : 'There is nothing to choose here.',
    best ? `Chance of a win, from the cards seen so far: ${chanceInWords(best.chance)}.` : '',
    verdict ? VERDICT_WORDS[verdict] : '',
  );
  say({ text, marks: marked(cardsOf(move), 'play') });
}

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
        <Button label="Go on with these cards" primary onClick={() => correct(along, cardsIn(slots))} />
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
