import { Lightbulb, LogOut, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chanceInWords, OUTLOOK_WORDS, tieInWords } from '../../../coach/words.js';
import { cardsOf, sameMove } from '../../../games/move.js';
import { dealtToTrio, enteredCards, withNewCard } from '../../../play/along.js';
import { sentences } from '../../../util/words.js';
import { marked } from '../../session/mode.js';
import { cardsToAskAbout, question } from '../../shared/advice/question.js';
import { Keypad, useKeys } from '../../shared/card-editor/keypad.js';
import { type Page, usePage } from '../../shared/page.js';
import { playMove } from '../../table/input/moves.js';
import { choicesAt } from '../../table/input/pace.js';
import { jumpTo } from '../../table/input/undo.js';
import { Toolbar } from '../../table/tray/toolbar.js';
import { Button, Tool } from '../../ui/buttons.js';
import { type AlongTable, moveInWords, placeInPile, positionOn, ranksOf } from './along-table.js';
import './along.css';

const ignoresKeys = ({ routes, settings }: Page): boolean =>
  routes.panel.value !== null || !settings.value.shortcuts;

function useKey(wanted: string, action: (() => unknown) | undefined): void {
  const page = usePage();
  useKeys((key) => (key === wanted && !ignoresKeys(page) ? action : undefined));
}

interface AlongProps {
  readonly along: AlongTable;
}

export function AlongControls({
  along,
  onCorrect,
}: AlongProps & { readonly onCorrect: () => void }): JSX.Element {
  const page = usePage();
  const isPlaying = page.status.value === 'playing';
  const giveHint = (): Promise<void> => hintAlong(page, along);
  useKey('h', isPlaying ? giveHint : undefined);
  return (
    <div class="along">
      {isPlaying && <Turn along={along} />}
      <Toolbar>
        <Tool icon={Lightbulb} label="Hint" disabled={!isPlaying} onClick={giveHint} />
        <Tool icon={Pencil} label="Correct" onClick={onCorrect} />
        <Tool icon={LogOut} label="Leave" onClick={page.routes.leaveMode} />
      </Toolbar>
    </div>
  );
}

/** Whichever the game needs now: a trio taken, a new card named, or a known one dealt. */
function Turn({ along }: AlongProps): JSX.Element {
  const page = usePage();
  const { game, history } = along;
  const position = positionOn(along);
  const [passedAt, setPassedAt] = useState<object>();
  if (game.dueTrios(position).length > 0 && passedAt !== history) {
    const mayPass = game.forgivesMisses && position.hand.length > 0;
    return <Trios along={along} onPass={mayPass ? (): void => setPassedAt(history) : undefined} />;
  }
  if (page.view.value.unseen.length === 0) return <KnownCards along={along} />;
  return (
    <Keypad
      used={enteredCards(history)}
      ignoresKeys={ignoresKeys(page)}
      onCard={(card) => jumpTo(page, withNewCard(game, history, card))}
    />
  );
}

function Trios({ along, onPass }: AlongProps & { readonly onPass?: () => void }): JSX.Element {
  const page = usePage();
  const due = along.game.dueTrios(positionOn(along));
  useKey('x', due.length === 1 ? (): void => playMove(page, page.mode.value, due[0]) : undefined);
  return (
    <div class="along-moves">
      {due.map((trio) => (
        <button
          key={trio.join()}
          type="button"
          class="button primary"
          onClick={() => playMove(page, page.mode.value, trio)}
        >
          Take {ranksOf(trio)} <small>{placeInPile(along, trio)}</small>
        </button>
      ))}
      {onPass && <Button label="Pass it over" onClick={onPass} />}
    </div>
  );
}

function KnownCards({ along: { game, history } }: AlongProps): JSX.Element {
  const page = usePage();
  const deal = (): void => playMove(page, page.mode.value, 'deal');
  useKey('d', deal);
  return (
    <div class="along-moves">
      <Button label="Deal" primary onClick={deal} />
      <Button label="On to the next trio" onClick={() => jumpTo(page, dealtToTrio(game, history))} />
    </div>
  );
}

const VERDICT_WORDS = { ...OUTLOOK_WORDS, unwinnable: 'This game cannot be won.' } as const;

/** It never peeks, whatever the settings say: the order of the unseen cards is made up. */
async function hintAlong(page: Page, along: AlongTable): Promise<void> {
  const hint = await question(page, 'hint', cardsToAskAbout(page), false);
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
  page.messages.say({ text, marks: marked(cardsOf(move), 'play') });
}
