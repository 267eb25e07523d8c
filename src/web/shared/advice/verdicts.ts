import { type Card, cardLabel } from '../../../cards/card.js';
import type { Chance } from '../../../coach/chances.js';
import type { Outlook } from '../../../coach/outlook.js';
import { OUTLOOK_WORDS, tieInWords } from '../../../coach/words.js';
import { type Move, moveLabel } from '../../../games/move.js';
import { capitalised, listed } from '../../../util/words.js';
import {
  type Mark,
  type Message,
  type MessageAction,
  marked,
  recordOf,
  type TableState,
} from '../../session/mode.js';
import { boardOn } from '../../table/boards/boards.js';
import { pointAtZoneOf } from '../../table/input/moves.js';
import { takesToWeigh } from '../../table/input/passing.js';
import type { Page } from '../page.js';
import { rememberOutlook } from './memory.js';
import { cardsToAskAbout, question } from './question.js';
import { takeBackTo } from './take-back.js';

export async function showOutlook(page: Page): Promise<void> {
  const outlook = await question(page, 'outlook', cardsToAskAbout(page));
  if (outlook) page.messages.say(page.status.value === 'won' ? undefined : tellOutlook(page, outlook));
}

/** Nothing is known of the deal that led to a position. */
export function outlookInWords({ start }: TableState, kind: Outlook['kind']): string {
  const isOfPosition = kind === 'never' && 'position' in start;
  return isOfPosition ? 'The position that was entered cannot be won.' : OUTLOOK_WORDS[kind];
}

export function tellOutlook(page: Page, found: Outlook): Message {
  const outlook = rememberOutlook(page, recordOf(page.table.value), found);
  const text = outlookInWords(page.table.value, outlook.kind);
  if (outlook.kind === 'never') return { text, actions: whyAt(page, 0) };
  if (outlook.kind !== 'no-longer') return { text };
  return {
    text,
    actions: [takeBackTo(page, outlook.lastWinnable), ...whyAt(page, outlook.lastWinnable + 1)],
  };
}

/** Some of the blocking cards may have gone since, so an earlier position is shown in a review. */
export function whyAt(page: Page, at: number): MessageAction[] {
  return why(
    page,
    page.table.value,
    async () => at === page.table.value.history.at || (await page.routes.openMode('review', { at })),
  );
}

/** Offers the reason why a position is impossible, in games that can give one. `show` puts it on the table. */
export function why(page: Page, { game }: TableState, show: () => Promise<boolean>): MessageAction[] {
  const run = async (): Promise<void> => {
    const obstacle = (await show()) && (await question(page, 'obstacle', cardsToAskAbout(page)));
    if (!obstacle) return;
    const { at } = page.table.value.history;
    const when = at === 0 ? 'At the start' : `After move ${at}`;
    const { cards, reason } = obstacle;
    page.messages.say({
      text: `${when}: ${reason}`,
      marks: marked(cards, 'blocking'),
      actions: cards.length > 0 ? [tryAlone(page, cards)] : [],
    });
  };
  return game.explainsLosses ? [{ label: 'Why?', run }] : [];
}

export type Pointer = Required<Pick<Message, 'text' | 'marks'>>;

const TURNS = { deal: 'Deal a card.', redeal: 'Redeal.' } as const;
const SHORT_TURNS = { deal: 'next card', redeal: 'next pass' } as const;

export const isPass = (page: Page, move: Move): boolean => move === 'deal' && takesToWeigh(page).length > 0;

/** Where to look, without giving the move away. */
export function pointTowards(page: Page, move: Move): Pointer {
  if (typeof move === 'string') return tellMove(page, move);
  if (boardOn(page).pointsAtCards)
    return { text: `Look at ${cardLabel(move[0])}.`, marks: marked([move[0]], 'look') };
  const { name, marks } = pointAtZoneOf(page, move[0]);
  const { takeName, passingIsPlay } = page.table.value.game;
  return { text: passingIsPlay ? `Take a ${takeName} from ${name}.` : `Look at ${name}.`, marks };
}

export function showMove(move: Move, mark: Mark = 'play'): Pointer {
  if (typeof move === 'string') return { text: TURNS[move], marks: new Map([[move, mark]]) };
  return { text: `Take ${listed(move.map(cardLabel))}.`, marks: marked(move, mark) };
}

/** A move of the position on screen, where a deal may be the choice to pass a take over. */
export const tellMove = (page: Page, move: Move): Pointer => ({
  ...showMove(move),
  ...(isPass(page, move) && { text: 'Pass, and deal a card.' }),
});

/** Likewise, in a word or two for the middle of a sentence. */
export function shortLabel(page: Page, move: Move): string {
  if (isPass(page, move)) return 'passing';
  return typeof move === 'string' ? SHORT_TURNS[move] : moveLabel(move);
}

/** Empty if one move stands out. */
export const tieAmong = (page: Page, chances: readonly Chance[]): string =>
  capitalised(tieInWords(chances, (move) => shortLabel(page, move)));

/** Offers to set apart the cards that block the position on screen. */
export function tryAlone({ table, routes, position }: Page, cards: readonly Card[]): MessageAction {
  const run = (): Promise<boolean> => {
    const { entry, hasMadeUpSuits } = table.value;
    return routes.openMode('alone', { cards, from: { entry, hasMadeUpSuits, position: position.value } });
  };
  return { label: 'Try them alone', run };
}
