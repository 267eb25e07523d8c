import { cardLabel } from '../../../cards/card.js';
import type { Game } from '../../../games/game.js';
import { cardsOf, type Move } from '../../../games/move.js';
import { zoneHolding } from '../../../play/due-takes.js';
import { currentPosition, type History } from '../../../play/history.js';
import {
  type ChoiceMade,
  type ChoiceMap,
  hasWon,
  mapChoices,
  reportsAt,
  type Try,
  type WayReport,
  walkOf,
  waysFrom,
} from '../../../play/tried-choices.js';
import { counted, sentences } from '../../../util/words.js';
import type { Message, Mode, TableState } from '../../session/mode.js';
import { scoreVerb } from '../../table/boards/boards.js';
import { isGuided } from '../../table/input/moves.js';
import { wasTold } from '../advice/told.js';
import type { Page } from '../page.js';
import { punishesMisses } from './misses.js';

/** Where misses are punished, nearly every move is forced, so the choices are few enough to list. */
export const choicesMade = ({ game, history }: TableState): ChoiceMade[] =>
  punishesMisses(game) ? walkOf(game, history).choices : [];

/** A long game is slow to walk, and its choices never change. */
const createWalks = (): WeakMap<History, Try> => new WeakMap();

/** The ways that a mode's tries have taken, and those that the coach has ruled out. */
export function choicesTried(page: Page, mode: Mode): ChoiceMap {
  const { game, history } = mode.table.value;
  const walks = page.stateOf(createWalks);
  const walked = (mode.tries?.() ?? []).map(
    (line) => walks.get(line) ?? walks.set(line, walkOf(game, line)).get(line),
  );
  return mapChoices(game, history.positions[0], walked as Try[], wasTold(page, game, 'unwinnable'));
}

const STANDINGS: Readonly<Record<WayReport['kind'], string>> = {
  untried: 'Not tried',
  begun: 'Tried, but not to its end',
  fatal: 'The coach said it loses',
  open: 'Tried, with more beyond',
  exhausted: 'A dead end',
};

export const standingOf = (report: WayReport): string =>
  hasWon(report) ? 'You have won this way' : STANDINGS[report.kind];

/** How the tries that went this way ended. */
export function endingsOf(report: WayReport, game: Game): string {
  const { scoring } = game;
  if (!('endings' in report) || hasWon(report)) return '';
  const { endings, kind } = report;
  if (endings.length === 0) return kind === 'exhausted' ? 'It only leads back here.' : '';
  const best = Math.max(...endings.map(({ score }) => score));
  const cleared = `${best} of ${counted(scoring.most, scoring.unit)} ${scoreVerb(game)}`;
  if (endings.length > 1) return `${endings.length} endings and no win, with at best ${cleared}.`;
  return `${endings[0].status === 'endless' ? 'Endless' : 'Lost'}, with ${cleared}.`;
}

/** What earlier tries found, if the game stands at a choice that they made too. */
export function promptAtChoice(page: Page, mode: Mode): Message | undefined {
  const { game, history } = mode.table.value;
  const position = currentPosition(history);
  const ways = punishesMisses(game) ? waysFrom(game, position) : [];
  if (ways.length < 2) return undefined;
  // Traditional play gives no sign of a take, so this waits until the player has begun one.
  const isBegun = (way: Move): boolean =>
    page.messages.selection.value.some((card) => cardsOf(way).includes(card));
  if (!isGuided(page, game) && !ways.some(isBegun)) return undefined;
  const signs = reportsAt(game, choicesTried(page, mode), position)?.map(
    (report, turn) => `${cardsOf(ways[turn]).map(cardLabel).join(' ')}: ${standingOf(report).toLowerCase()}.`,
  );
  return (
    signs && {
      text: sentences(`${zoneHolding(game, position, cardsOf(ways[0])).name} has a choice.`, ...signs),
      actions: [{ label: 'See the ways', run: () => page.routes.openPanel('choices') }],
    }
  );
}
