import type { Hint } from '../../../coach/hint.js';
import { chanceHeading, chanceInWords, OUTLOOK_WORDS } from '../../../coach/words.js';
import type { Game } from '../../../games/game.js';
import { sameMove } from '../../../games/move.js';
import { unseenToName } from '../../../games/told-start.js';
import { sentences } from '../../../util/words.js';
import type { MessageAction } from '../../session/mode.js';
import type { Page } from '../page.js';
import { cardsToAskAbout, question } from './question.js';
import { tellMove, tieAmong } from './verdicts.js';

const DEPENDS = 'It depends on the unseen cards';
const VERDICTS = { ...OUTLOOK_WORDS, unwinnable: 'This game cannot be won.' } as const;

function verdictInWords(game: Game, { verdict, move, chances = [], isGuess }: Hint): string {
  if (verdict) return VERDICTS[verdict];
  const { chance = null, margin } = chances.find((each) => move && sameMove(each.move, move)) ?? {};
  if (isGuess || chance === null) return `${DEPENDS}.`;
  // Such a chance is of winning without sight of those cards, and far more of the shuffles may be winnable.
  if (margin !== undefined) return `${DEPENDS}. ${chanceHeading(game, chances)} ${chanceInWords(chance)}.`;
  return `${DEPENDS}: ${howOften(chance)}.`;
}

/** A sample proves nothing, so it is never said to be certain. */
function howOften(chance: number): string {
  if (chance >= 0.995) return 'nearly always winnable';
  return chance < 0.01 ? 'hardly ever winnable' : `winnable ${chanceInWords(chance)} of the time`;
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
  const tie = hint.chances && !hint.isGuess ? tieAmong(page, hint.chances) : '';
  page.messages.say({ text: sentences(verdictInWords(game, hint), text, tie), marks, actions });
}
