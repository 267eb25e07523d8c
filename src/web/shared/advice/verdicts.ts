import { type Card, cardLabel } from '../../../cards/card.js';
import type { Outlook } from '../../../coach/outlook.js';
import { OUTLOOK_WORDS } from '../../../coach/words.js';
import { type Move, moveLabel } from '../../../games/move.js';
import { listed } from '../../../util/words.js';
import { cardsToAskAbout, question } from './question.js';
import { marked, say } from '../../session/messages.js';
import { type Mark, type Message, type MessageAction, position, status, table } from '../../session/mode.js';
import { openMode } from '../../session/routes.js';
import { takeBackTo } from '../game-end/result.js';
import { board } from '../../table/boards/boards.js';
import { pointAtZoneOf } from '../../table/input/moves.js';

export async function showOutlook(): Promise<void> {
  const outlook = await question('outlook', cardsToAskAbout());
  if (outlook) say(status.value === 'won' ? undefined : tellOutlook(outlook));
}

/** Nothing is known of the deal that led to a position. */
export function outlookInWords(kind: Outlook['kind']): string {
  const isOfPosition = kind === 'never' && 'position' in table.value.start;
  return isOfPosition ? 'The position that was entered cannot be won.' : OUTLOOK_WORDS[kind];
}

export function tellOutlook(outlook: Outlook): Message {
  const text = outlookInWords(outlook.kind);
  if (outlook.kind === 'never') return { text, actions: whyAt(0) };
  if (outlook.kind !== 'no-longer') return { text };
  return { text, actions: [takeBackTo(outlook.lastWinnable), ...whyAt(outlook.lastWinnable + 1)] };
}

/** Some of the blocking cards may have gone since, so an earlier position is shown in a review. */
function whyAt(at: number): MessageAction[] {
  return why(async () => at === table.value.history.at || (await openMode('review', { at })));
}

/** Offers the reason why a position is impossible, in games that can give one. `show` puts it on the table. */
export function why(show: () => Promise<boolean>): MessageAction[] {
  const run = async (): Promise<void> => {
    const obstacle = (await show()) && (await question('obstacle', cardsToAskAbout()));
    if (!obstacle) return;
    const { at } = table.value.history;
    const when = at === 0 ? 'At the start' : `After move ${at}`;
    const { cards, reason } = obstacle;
    say({
      text: `${when}: ${reason}`,
      marks: marked(cards, 'blocking'),
      actions: cards.length > 0 ? [tryAlone(cards)] : [],
    });
  };
  return table.value.game.explainsLosses ? [{ label: 'Why?', run }] : [];
}

export type Pointer = Required<Pick<Message, 'text' | 'marks'>>;

const TURNS = { deal: 'Deal a card.', redeal: 'Redeal.' } as const;
const SHORT_TURNS = { deal: 'Next card', redeal: 'Next pass' } as const;

/** Where to look, without giving the move away. */
export function pointTowards(move: Move): Pointer {
  if (typeof move === 'string') return showMove(move);
  if (board.value.pointsAtCards)
    return { text: `Look at ${cardLabel(move[0])}.`, marks: marked([move[0]], 'look') };
  const { name, marks } = pointAtZoneOf(move[0]);
  return { text: `Look at ${name}.`, marks };
}

export function showMove(move: Move, mark: Mark = 'play'): Pointer {
  if (typeof move === 'string') return { text: TURNS[move], marks: new Map([[move, mark]]) };
  return { text: `Take ${listed(move.map(cardLabel))}.`, marks: marked(move, mark) };
}

export function shortLabel(move: Move): string {
  return typeof move === 'string' ? SHORT_TURNS[move] : moveLabel(move);
}

/** Offers to set apart the cards that block the position on screen. */
export function tryAlone(cards: readonly Card[]): MessageAction {
  const run = (): Promise<boolean> => {
    const { entry, hasMadeUpSuits } = table.value;
    return openMode('alone', { cards, from: { entry, hasMadeUpSuits, position: position.value } });
  };
  return { label: 'Try them alone', run };
}
