import { type Card, rankLabel, rankOf } from '../../../cards/card.js';
import type { Entry } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import type { Move } from '../../../games/move.js';
import type { TrioGame } from '../../../games/trios/game.js';
import { nextPile, type TrioPosition } from '../../../games/trios/position.js';
import { candidates, type Trio } from '../../../games/trios/trio.js';
import { formatLink, openableSetup } from '../../../links/deal-link.js';
import { typedDeal } from '../../../links/named-deal.js';
import { deckOf } from '../../../play/along.js';
import { currentPosition, type History, packHistory, unpackHistory } from '../../../play/history.js';
import { openingOf } from '../../../play/record.js';
import { type SavedAlong, SavedAlongSchema } from '../../../saves/format.js';
import { AddendError } from '../../../util/errors.js';
import { capitalised, counted } from '../../../util/words.js';
import type { TableState } from '../../session/mode.js';
import type { Page } from '../../shared/page.js';
import { ALONG_NOTE } from '../../storage/notes.js';

/** The table of a game that is played with real cards. Its start changes with each card that is entered. */
export interface AlongTable extends TableState {
  readonly game: TrioGame;
}

export const alongTable = (entry: Entry, game: TrioGame, history: History): AlongTable => ({
  entry,
  game,
  start: { position: history.positions[0] },
  history,
  hasMadeUpSuits: true,
});

export const positionOn = ({ history }: AlongTable): TrioPosition => currentPosition(history) as TrioPosition;

export const savedAlongOf = (entry: Entry, history: History): SavedAlong => ({
  link: formatLink({ entry, deal: typedDeal(deckOf(history)) }),
  ...packHistory(history),
});

export function saveAlong({ storage }: Page, entry: Entry, history: History): void {
  storage.notes.set(ALONG_NOTE, savedAlongOf(entry, history));
}

/** Undefined if there is none, or if it is damaged. */
export function loadAlong({ storage }: Page): AlongTable | undefined {
  const saved = storage.notes.watch(ALONG_NOTE, SavedAlongSchema);
  const setup = saved && openableSetup(saved.link);
  if (!saved || setup?.entry.rules.mechanic !== 'trios') return undefined;
  const game = createGame(setup.entry.rules) as TrioGame;
  try {
    return alongTable(setup.entry, game, unpackHistory(game, openingOf(game, setup.deal), saved));
  } catch (error) {
    if (error instanceof AddendError) return undefined;
    throw error;
  }
}

/** Suits are made up, so only ranks are named. */
const rankOn = (card: Card): string => rankLabel(rankOf(card));

export const ranksOf = (cards: readonly Card[]): string => cards.map(rankOn).join(', ');

const inTurn = (cards: readonly Card[]): string => cards.map(rankOn).join(', then ');

const SHORT_PLACES = {
  'three-bottom': 'bottom three',
  'two-bottom-one-top': 'bottom two, top one',
  'one-bottom-two-top': 'bottom one, top two',
  'three-top': 'top three',
} as const;

function duePile(position: TrioPosition): number {
  return (position.open.length > 0 ? position.visited : nextPile(position)) ?? 0;
}

/** Where in its pile a due trio lies. */
export function placeInPile(along: AlongTable, trio: Trio): string {
  const { game } = along;
  const position = positionOn(along);
  const pile = position.piles[duePile(position)];
  if (pile.length === 3) return 'Whole pile';
  const index = candidates(game.rules, pile).findIndex((cards) => cards.every((card) => trio.includes(card)));
  return capitalised(SHORT_PLACES[game.rules.places[index]]);
}

export const moveInWords = (now: AlongTable, move: Move): string =>
  typeof move === 'string'
    ? 'Pass it over, and deal.'
    : `Take ${ranksOf(move)}${now.game.dueTrios(positionOn(now)).length > 1 ? ` (${placeInPile(now, move).toLowerCase()})` : ''}.`;

/** What the real cards must do to catch up with the last tap, where that was not said before it. */
export function catchingUp(along: AlongTable): string {
  const { game, history } = along;
  const position = positionOn(along);
  const { at, steps, positions } = history;
  const last = steps[at - 1];
  if (last?.automatic) {
    const count = at - steps.findLastIndex((step, index) => index < at && !step.automatic);
    const pile = position.visited ?? 0;
    return `Deal ${counted(count, 'card')}, ending with ${ranksOf(position.piles[pile].slice(-1))} on pile ${pile + 1}.`;
  }
  const wasChoice =
    last && last.move !== 'deal' && game.dueTrios(positions[at - 1] as TrioPosition).length > 1;
  return wasChoice ? `Put them under the hand: ${inTurn(position.hand.slice(-3))}.` : '';
}

export function trioInWords(along: AlongTable, due: readonly Trio[]): string {
  const position = positionOn(along);
  const pile = duePile(position) + 1;
  if (due.length > 1) return `Pile ${pile} has ${due.length} trios. You choose.`;
  const where = position.open.length > 0 ? `Pile ${pile} has a trio.` : `Pile ${pile} is a trio already.`;
  return `${where} Put it under the hand: ${inTurn(due[0])}.`;
}

export function nextCardInWords(along: AlongTable): string {
  const position = positionOn(along);
  const pile = (nextPile(position) ?? 0) + 1;
  const { unseen } = along.game.view(position);
  return unseen.length > 0
    ? `Deal a card to pile ${pile}, and tap its rank. ${unseen.length} to go.`
    : `Next is ${rankOn(position.hand[0])}, on pile ${pile}.`;
}
