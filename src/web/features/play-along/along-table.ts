import * as v from 'valibot';
import { AddendError } from '../../../cards/errors.js';
import type { Entry } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import type { TrioGame } from '../../../games/trios/game.js';
import type { TrioPosition } from '../../../games/trios/position.js';
import { deckOf } from '../../../play/along.js';
import { typedDeal } from '../../../play/deal.js';
import type { History } from '../../../play/history.js';
import { currentPosition, packHistory, unpackHistory } from '../../../play/history.js';
import { formatLink, openableSetup } from '../../../play/link.js';
import { openingOf } from '../../../play/record.js';
import { SavedGameSchema } from '../../../play/save-format.js';
import type { Table } from '../../current/mode.js';
import { loadDraft, saveDraft } from '../../storage/drafts.js';

const NAME = 'along';
const SavedSchema = v.pick(SavedGameSchema, ['link', 'moves', 'at', 'automatic']);

/** The table of a game that is played with real cards. Its start changes with each card that is entered. */
export interface AlongTable extends Table {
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

export function saveAlong(entry: Entry, history: History): void {
  saveDraft(NAME, { link: formatLink({ entry, deal: typedDeal(deckOf(history)) }), ...packHistory(history) });
}

/** Undefined if there is none, or if it is damaged. */
export function loadAlong(): AlongTable | undefined {
  const saved = loadDraft(NAME, SavedSchema);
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
