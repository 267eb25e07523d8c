import type { Difficulty } from '../../../coach/difficulty.js';
import type { Entry } from '../../../games/catalogue.js';
import { consult } from '../../current/coach/client.js';
import { question } from '../../current/coach/question.js';
import type { Message } from '../../current/messages.js';
import { trail } from '../../current/routes.js';
import { settings } from '../../current/settings.js';

/** Six digits at most, which can be read out or written down. */
const LAST_RANDOM_DEAL = 999_999;
const MS_A_DAY = 86_400_000;
const NONE_FOUND = 'No winnable deal turned up under these rules. This one is an ordinary shuffle.';

interface FoundDeal {
  readonly number: number;
  readonly greeting?: Message;
}

const randomNumber = (): number => 1 + Math.floor(Math.random() * LAST_RANDOM_DEAL);

/** Of the kind that the player has chosen. Undefined if they stop the search. */
export async function findNewDeal({ rules }: Entry): Promise<FoundDeal | undefined> {
  const { deals } = settings.value;
  if (deals === 'any') return { number: randomNumber() };
  const find = (kind: Difficulty): Promise<number | null | undefined> =>
    // The page opens with no table to wait at.
    trail.value.length > 0
      ? question('findDeal', rules, kind, randomNumber())
      : consult(new AbortController().signal, 'findDeal', rules, kind, randomNumber()).catch(() => null);
  const number = await find(deals);
  if (number === null && deals !== 'winnable')
    return found(
      await find('winnable'),
      `No ${deals} deal turned up in this game. Here is one that can be won.`,
    );
  return found(number, `This deal is ${deals === 'winnable' ? deals : `${deals}, and can be won`}.`);
}

/** It goes by the player's own calendar, so everyone has the same deal on the same date. */
export async function findDailyDeal({ rules }: Entry): Promise<FoundDeal | undefined> {
  const now = new Date();
  const day = (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - Date.UTC(2000, 0, 1)) / MS_A_DAY;
  const date = now.toLocaleDateString('en-GB', { day: 'numeric', month: 'long' });
  return found(await question('dailyDeal', rules, day), `The daily deal for ${date}. It can be won.`);
}

/** Undefined is a search that was stopped, and null one that found nothing. */
function found(number: number | null | undefined, text: string): FoundDeal | undefined {
  if (number === null) return { number: randomNumber(), greeting: { text: NONE_FOUND, tone: 'warning' } };
  return number === undefined ? undefined : { number, greeting: { text } };
}
