import type { PartlySeenDeck } from '../cards/written-position.js';
import { CATALOGUE, rulesKey } from '../games/catalogue.js';
import { type Game, readingFor } from '../games/game.js';
import { createGame } from '../games/mechanics.js';
import type { LinesAre } from '../reading/arrange.js';
import type { Reading } from '../reading/read-deals.js';
import { linkKind } from './address.js';
import { badLink, type Link, parseLink } from './deal-link.js';

/** As `readingFor`, for a text that may be a link, or may be meant for another game. */
export function readingWithLinks(game: Game, linesAre?: LinesAre): Reading {
  let others: ReturnType<NonNullable<Reading['otherGames']>> | undefined;
  return {
    ...readingFor(game, linesAre),
    otherGames: () =>
      (others ??= CATALOGUE.map(({ name, rules }) => ({ name, shape: createGame(rules).shape }))),
    deckOfLink: (link) => deckOfLink(game, link),
  };
}

function deckOfLink(game: Game, link: string): PartlySeenDeck {
  const { entry, deal, moves }: Partial<Link> = linkKind(link) === 'deal' ? parseLink(link) : {};
  if (entry && rulesKey(entry.rules) !== rulesKey(game.rules))
    throw badLink(`This link is to a game of ${entry.name}. Choose that game.`);
  if (!deal || moves || !('deck' in deal))
    throw badLink('This link is not to the start of a deal. Open it in a browser.');
  return deal.deck;
}
