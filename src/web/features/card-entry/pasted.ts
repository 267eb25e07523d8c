import { AddendError } from '../../../cards/errors.js';
import type { LinesAre } from '../../../cards/reading/arrange.js';
import { readDeals } from '../../../cards/reading/read-deals.js';
import { readPosition } from '../../../cards/reading/read-position.js';
import type { Game } from '../../../games/game.js';
import { readingFor } from '../../../games/game.js';
import type { Deal } from '../../../play/deal.js';
import { typedDeal, typedPosition } from '../../../play/deal.js';

export type Pasted = { readonly line?: number } & (
  | { readonly deal: Deal; readonly notes: readonly string[] }
  | { readonly error: AddendError }
);

/** A list to choose from has to end somewhere. The command line reads any number. */
export const MOST_DEALS = 100;

/** At least one, and one more than `MOST_DEALS` if there are more. */
export function pastedDeals(game: Game, text: string, linesAre?: LinesAre): Pasted[] {
  const found: Pasted[] = [];
  try {
    for (const read of readDeals(text, readingFor(game, linesAre))) {
      found.push('error' in read ? read : { ...read, deal: typedDeal(read.deck) });
      if (found.length > MOST_DEALS) break;
    }
  } catch (error) {
    return [refusal(error)];
  }
  return found.length > 0 ? found : [{ error: new AddendError('bad-deck', 'There are no cards here yet.') }];
}

export function pastedPosition(game: Game, text: string): Pasted {
  try {
    const { position, notes } = readPosition(text, readingFor(game));
    return { deal: typedPosition(game, position), notes };
  } catch (error) {
    return refusal(error);
  }
}

function refusal(error: unknown): Pasted {
  if (error instanceof AddendError) return { error };
  throw error;
}
