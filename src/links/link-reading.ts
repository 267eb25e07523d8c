import { cardCode } from '../cards/card.js';
import { formatPosition, UNSEEN } from '../cards/written-position.js';
import { CATALOGUE, rulesKey } from '../games/catalogue.js';
import { type Game, readingFor } from '../games/game.js';
import { createGame } from '../games/mechanics.js';
import type { LinesAre } from '../reading/arrange.js';
import type { Reading, Wanted } from '../reading/reading.js';
import { linkKind } from './address.js';
import { badLink, type Link, parseLink } from './deal-link.js';

/** As `readingFor`, for a text that may be a link, or may be meant for another game. */
export function readingWithLinks(game: Game, linesAre?: LinesAre): Reading {
  let others: ReturnType<NonNullable<Reading['otherGames']>> | undefined;
  return {
    ...readingFor(game, linesAre),
    otherGames: () =>
      (others ??= CATALOGUE.map(({ name, rules }) => ({ name, shape: createGame(rules).shape }))),
    textOfLink: (link, wanted) => textOfLink(game, link, wanted),
  };
}

function textOfLink(game: Game, link: string, wanted: Wanted): string {
  const { entry, deal, moves }: Partial<Link> = linkKind(link) === 'deal' ? parseLink(link) : {};
  if (entry && rulesKey(entry.rules) !== rulesKey(game.rules))
    throw badLink(`This link is to a game of ${entry.name}. Choose that game.`);
  const told = deal?.told ?? (deal && 'deck' in deal ? deal : undefined);
  if (!told || moves)
    throw badLink('This link is not to the start of a deal or a position. Open it in a browser.');
  const given = 'deck' in told ? 'deal' : 'position';
  if (given !== wanted)
    throw badLink(`This link is to a ${given}. Give it as a ${given}, not as a ${wanted}.`);
  const hasSuits = !deal?.hasMadeUpSuits;
  if ('written' in told) return formatPosition(told.written, hasSuits);
  return told.deck
    .map((card) => (card === UNSEEN ? card : cardCode(card).slice(0, hasSuits ? 2 : 1)))
    .join(' ');
}
