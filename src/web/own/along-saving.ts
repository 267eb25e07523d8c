import * as v from 'valibot';
import { AddendError } from '../../cards/errors.js';
import { createGame } from '../../games/mechanics.js';
import { deckOf } from '../../play/along.js';
import { typedDeal } from '../../play/deal.js';
import { type History, packHistory, unpackHistory } from '../../play/history.js';
import { formatLink, openableSetup, type Setup } from '../../play/link.js';
import { openingOf } from '../../play/record.js';
import { SavedGameSchema } from '../../play/save-format.js';
import { loadDraft, saveDraft } from '../storage/drafts.js';

const NAME = 'along';
const SavedSchema = v.pick(SavedGameSchema, ['link', 'moves', 'at', 'automatic']);

export interface SavedAlong {
  readonly entry: Setup['entry'];
  readonly history: History;
}

export function saveAlong({ entry, history }: SavedAlong): void {
  saveDraft(NAME, { link: formatLink({ entry, deal: typedDeal(deckOf(history)) }), ...packHistory(history) });
}

/** Undefined if there is none, or if it is damaged. */
export function loadAlong(): SavedAlong | undefined {
  const saved = loadDraft(NAME, SavedSchema);
  const setup = saved && openableSetup(saved.link);
  if (!saved || setup?.entry.rules.mechanic !== 'trios') return undefined;
  const game = createGame(setup.entry.rules);
  try {
    return { entry: setup.entry, history: unpackHistory(game, openingOf(game, setup.deal), saved) };
  } catch (error) {
    if (error instanceof AddendError) return undefined;
    throw error;
  }
}
