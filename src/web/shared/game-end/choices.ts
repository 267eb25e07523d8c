import { computed } from '@preact/signals';
import { cardLabel } from '../../../cards/card.js';
import type { Game } from '../../../games/game.js';
import { cardsOf, type Move } from '../../../games/move.js';
import { zoneHolding } from '../../../play/due-takes.js';
import type { History } from '../../../play/history.js';
import {
  type ChoiceMade,
  type ChoiceMap,
  mapChoices,
  reportsAt,
  type WayReport,
  walkOf,
  waysFrom,
} from '../../../play/tried-choices.js';
import { counted } from '../../../util/words.js';
import { selection } from '../../session/messages.js';
import { type Message, position, type Table, table } from '../../session/mode.js';
import { openPanel } from '../../session/routes.js';
import { loadPractice, notePractice, practiceOf } from '../../storage/practice.js';
import { sentences } from '../../table/narration/spoken-words.js';
import { isGuided } from '../../table/guided.js';
import { boardFor } from '../../table/boards/boards.js';

/** A pace can play it from one choice to the next, so its choices are few. */
export const isMaze = (game: Game): boolean =>
  boardFor(game).hasPaces && !game.forgivesMisses && !game.isForced;

export const choicesMade = computed((): ChoiceMade[] => {
  const { game, history } = table.value;
  return isMaze(game) ? walkOf(game, history).choices : [];
});

const toItsEnd = (history: History): History => ({ ...history, at: history.steps.length });

/** A finished try is told by the saved game, and needs a record only when other moves replace it there. */
export async function noteTry(link: string, { game, history }: Table): Promise<void> {
  if (!isMaze(game)) return;
  const { turns, isCutShort } = walkOf(game, toItsEnd(history));
  if (turns.length === 0) return;
  await loadPractice();
  const id = `way ${link} ${turns.join('')}${isCutShort ? '-' : ''}`;
  await notePractice({ id, at: Date.now(), kind: 'way', link, turns: [...turns], isCutShort });
}

/** From the tries noted for the deal at `link`, and the one on the table if that has been played to an end. */
export function mazeWalked(link: string): ChoiceMap {
  const { game, history, isGivenUp } = table.value;
  void loadPractice();
  const hasEnded = game.status(history.positions[history.steps.length]) !== 'playing';
  return mapChoices(game, history.positions[0], [
    ...practiceOf('way').filter((noted) => noted.link === link),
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
export function signpost(link: string): Message | undefined {
  const { game } = table.value;
  const ways = isMaze(game) ? waysFrom(game, position.value) : [];
  if (ways.length < 2) return undefined;
  // Traditional play gives no sign of a take, so this waits until the player has begun one.
  const isBegun = (way: Move): boolean => selection.value.some((card) => cardsOf(way).includes(card));
  if (!isGuided.value && !ways.some(isBegun)) return undefined;
  const signs = reportsAt(game, mazeWalked(link), position.value)?.map(
    (report, turn) => `${cardsOf(ways[turn]).map(cardLabel).join(' ')}: ${standingOf(report).toLowerCase()}.`,
  );
  return (
    signs && {
      text: sentences(`${zoneHolding(game, position.value, cardsOf(ways[0])).name} has a choice.`, ...signs),
      actions: [{ label: 'See the ways', run: () => openPanel('choices', { link }) }],
    }
  );
}
