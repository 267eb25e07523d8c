import type { Hint } from '../../../coach/hint.js';
import { chanceInWords, OUTLOOK_WORDS, tieInWords } from '../../../coach/words.js';
import { sameMove } from '../../../games/move.js';
import { unseenToName } from '../../../games/told-start.js';
import { sentences } from '../../../util/words.js';
import type { MessageAction } from '../../session/mode.js';
import type { Page } from '../page.js';
import { cardsToAskAbout, question } from './question.js';
import { shortLabel, tellMove } from './verdicts.js';

const VERDICTS = { ...OUTLOOK_WORDS, unwinnable: 'This game cannot be won.' } as const;

function verdictInWords({ verdict, move, chances = [], isGuess }: Hint): string {
  if (verdict) return VERDICTS[verdict];
  const chance = isGuess ? null : (chances.find((each) => move && sameMove(each.move, move))?.chance ?? null);
  return `It depends on the unseen cards${chance === null ? '' : `: ${howOften(chance)}`}.`;
}

/** A sample proves nothing, so it is never said to be certain. */
function howOften(chance: number): string {
  if (chance > 0.995) return 'nearly always winnable';
  return chance < 0.005 ? 'hardly ever winnable' : `winnable ${chanceInWords(chance)} of the time`;
}

/** Says whether a game with real cards can be won, and what to play. Every card in it was told, so none is a secret. */
export async function tellChances(page: Page, actions: readonly MessageAction[] = []): Promise<void> {
  const { game } = page.table.value;
  if (page.status.value !== 'playing') return;
  if (game.moves(page.position.value).length === 0 && unseenToName(game, page.position.value).length > 0)
    return page.messages.say({
      text: 'It depends on the card that is turned up. Tap its rank first.',
      actions,
    });
  const hint = await question(page, 'hint', cardsToAskAbout(page), true);
  if (!hint?.move) return;
  const { text, marks } = tellMove(page, hint.move);
  const tie = hint.chances && !hint.isGuess ? tieInWords(hint.chances, (move) => shortLabel(page, move)) : '';
  page.messages.say({ text: sentences(verdictInWords(hint), text, tie), marks, actions });
}
