import { cardLabel } from '../../../cards/card.js';
import type { Game } from '../../../games/game.js';
import { cardsOf, type Move } from '../../../games/move.js';
import { zoneHolding } from '../../../play/due-takes.js';
import { currentPosition, type History } from '../../../play/history.js';
import {
  type ChoiceMade,
  type ChoiceMap,
  mapChoices,
  reportsAt,
  type WayReport,
  walkOf,
  waysFrom,
} from '../../../play/tried-choices.js';
import { counted, sentences } from '../../../util/words.js';
import type { Message, TableState } from '../../session/mode.js';
import { isGuided } from '../../table/input/moves.js';
import type { Page } from '../page.js';
import { punishesMisses } from './misses.js';

/** Where misses are punished, nearly every move is forced, so the choices are few enough to list. */
export const choicesMade = ({ game, history }: TableState): ChoiceMade[] =>
  punishesMisses(game) ? walkOf(game, history).choices : [];

const toItsEnd = (history: History): History => ({ ...history, at: history.steps.length });

/** A finished try is told by the saved game, and needs a record only when other moves replace it there. */
export async function noteTry({ storage }: Page, link: string, { game, history }: TableState): Promise<void> {
  if (!punishesMisses(game)) return;
  const { turns, isCutShort } = walkOf(game, toItsEnd(history));
  if (turns.length === 0) return;
  await storage.practice.load();
  const id = `way ${link} ${turns.join('')}${isCutShort ? '-' : ''}`;
  await storage.practice.note({ id, at: Date.now(), kind: 'way', link, turns: [...turns], isCutShort });
}

/** From the tries noted for the deal at `link`, and the one on the table if that has been played to an end. */
export function choicesTried(
  { storage }: Page,
  { game, history, isGivenUp }: TableState,
  link: string,
): ChoiceMap {
  const hasEnded = game.status(history.positions[history.steps.length]) !== 'playing';
  return mapChoices(game, history.positions[0], [
    ...storage.practice.of('way').filter((noted) => noted.link === link),
    ...(hasEnded ? [walkOf(game, toItsEnd(history))] : []),
    ...(isGivenUp ? [walkOf(game, history)] : []),
  ]);
}

const STANDINGS: Readonly<Record<WayReport['kind'], string>> = {
  untried: 'Not tried',
  begun: 'Tried, but not to its end',
  open: 'Tried, with more beyond',
  exhausted: 'A dead end',
};

const hasWon = (report: WayReport): boolean =>
  'endings' in report && report.endings.some(({ status }) => status === 'won');

export const standingOf = (report: WayReport): string =>
  hasWon(report) ? 'You have won this way' : STANDINGS[report.kind];

/** How the tries that went this way ended. */
export function endingsOf(report: WayReport, { scoring }: Game): string {
  if (!('endings' in report) || hasWon(report)) return '';
  const { endings, kind } = report;
  if (endings.length === 0) return kind === 'exhausted' ? 'It only leads back here.' : '';
  const best = Math.max(...endings.map(({ score }) => score));
  const cleared = `${best} of ${counted(scoring.most, scoring.unit)} cleared`;
  if (endings.length > 1) return `${endings.length} endings and no win, with at best ${cleared}.`;
  return `${endings[0].status === 'endless' ? 'Endless' : 'Lost'}, with ${cleared}.`;
}

/** What earlier tries found, if the game stands at a choice that they made too. */
export function promptAtChoice(page: Page, table: TableState, link: string): Message | undefined {
  const { game } = table;
  const position = currentPosition(table.history);
  const ways = punishesMisses(game) ? waysFrom(game, position) : [];
  if (ways.length < 2) return undefined;
  // Traditional play gives no sign of a take, so this waits until the player has begun one.
  const isBegun = (way: Move): boolean =>
    page.messages.selection.value.some((card) => cardsOf(way).includes(card));
  if (!isGuided(page, game) && !ways.some(isBegun)) return undefined;
  const signs = reportsAt(game, choicesTried(page, table, link), position)?.map(
    (report, turn) => `${cardsOf(ways[turn]).map(cardLabel).join(' ')}: ${standingOf(report).toLowerCase()}.`,
  );
  return (
    signs && {
      text: sentences(`${zoneHolding(game, position, cardsOf(ways[0])).name} has a choice.`, ...signs),
      actions: [{ label: 'See the ways', run: () => page.routes.openPanel('choices', { link }) }],
    }
  );
}
