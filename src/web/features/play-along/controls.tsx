import { Lightbulb, LogOut, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chanceInWords, OUTLOOK_WORDS, tieInWords } from '../../../coach/words.js';
import { cardsOf, sameMove } from '../../../games/move.js';
import { dealtToTrio, enteredCards, withNewCard } from '../../../play/along.js';
import { cardsToAskAbout, question } from '../../shared/advice/question.js';
import { marked, say } from '../../session/messages.js';
import { status, view } from '../../session/mode.js';
import { leaveMode, panel } from '../../session/routes.js';
import { settings } from '../../session/settings.js';
import { sentences } from '../../table/narration/spoken-words.js';
import { Toolbar } from '../../shared/controls/play-controls.js';
import { Keypad, useKeys } from '../../shared/card-editor/keypad.js';
import { play } from '../../table/input/moves.js';
import { choicesAt } from '../../table/input/pace.js';
import { travel } from '../../table/input/undo.js';
import { Button, Tool } from '../../ui/buttons.js';
import { type AlongTable, moveInWords, placeOf, positionOn, ranksOf } from './along-table.js';
import './along.css';

const ignoresKeys = (): boolean => panel.value !== null || !settings.value.shortcuts;

function useKey(wanted: string, action: (() => unknown) | undefined): void {
  useKeys((key) => (key === wanted && !ignoresKeys() ? action : undefined));
}

interface AlongProps {
  readonly along: AlongTable;
}

export function AlongControls({
  along,
  onCorrect,
}: AlongProps & { readonly onCorrect: () => void }): JSX.Element {
  const isPlaying = status.value === 'playing';
  const giveHint = (): Promise<void> => hintAlong(along);
  useKey('h', isPlaying ? giveHint : undefined);
  return (
    <div class="along">
      {isPlaying && <Turn along={along} />}
      <Toolbar>
        <Tool icon={Lightbulb} label="Hint" disabled={!isPlaying} onClick={giveHint} />
        <Tool icon={Pencil} label="Correct" onClick={onCorrect} />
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
    best
      ? tieInWords(chances, (each) => (typeof each === 'string' ? 'Dealing on' : `(${ranksOf(each)})`))
      : '',
    best ? `Chance of a win, from the cards seen so far: ${chanceInWords(best.chance)}.` : '',
    verdict ? VERDICT_WORDS[verdict] : '',
  );
  say({ text, marks: marked(cardsOf(move), 'play') });
}
