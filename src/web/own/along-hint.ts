import { chanceInWords, OUTLOOK_WORDS } from '../../coach/words.js';
import { carefulMoves } from '../../games/judging.js';
import { cardsOf, sameMove } from '../../games/move.js';
import { deckOf } from '../../play/along.js';
import { movesPlayed } from '../../play/history.js';
import { question } from '../coach/question.js';
import { marked, say } from '../state/note.js';
import { table } from '../state/table.js';
import { along } from './along-table.js';
import { moveInWords } from './along-words.js';

const VERDICT_WORDS = {
  winnable: OUTLOOK_WORDS.winnable,
  unwinnable: 'This game cannot be won.',
  unknown: OUTLOOK_WORDS.unknown,
} as const;

/** It never peeks, whatever the settings say: the order of the unseen cards is made up. */
export async function hintAlong(): Promise<void> {
  const now = along();
  const { game, history, position } = now;
  const record = { rules: game.rules, start: { deck: deckOf(history) }, moves: movesPlayed(history) };
  const hint = await question('hint', record, false);
  if (!hint?.move) return;
  const { move, verdict, chances = [] } = hint;
  const choices = table.value.board.forgivesMisses ? game.moves(position) : carefulMoves(game, position);
  const best = chances.find((each) => sameMove(each.move, move));
  const sentences = [
    choices.length > 1 ? moveInWords(now, move) : 'There is nothing to choose here.',
    best && `Chance of a win, from the cards seen so far: ${chanceInWords(best.chance)}.`,
    verdict && VERDICT_WORDS[verdict],
  ];
  say({ text: sentences.filter(Boolean).join(' '), marks: marked(cardsOf(move), 'play') });
}
