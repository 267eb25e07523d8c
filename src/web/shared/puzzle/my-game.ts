import { batch } from '@preact/signals';
import * as v from 'valibot';
import type { Entry } from '../../../games/catalogue.js';
import { linkKind } from '../../../links/address.js';
import type { Page } from '../page.js';

/** A puzzle with a link takes the game's address, so the game that each was opened from is noted for a reload. */
const LEFT = 'left-for-puzzles';
const MOST_LEFT = 10;
const LeftSchema = v.array(v.object({ puzzle: v.string(), game: v.string() }));

/** The link of the player's own game, for a puzzle that is being opened. Undefined if they came straight to it. */
export function gameLeftFor({ routes, storage }: Page, puzzle: string | undefined): string | undefined {
  const left = storage.notes.get(LEFT, LeftSchema) ?? [];
  const { link = puzzle, gameLink } = routes.trail.peek().at(0)?.mode ?? {};
  const game =
    link && linkKind(link) !== 'puzzle'
      ? link
      : (gameLink ?? left.find((each) => each.puzzle === link)?.game);
  if (puzzle && game)
    storage.notes.set(
      LEFT,
      [{ puzzle, game }, ...left.filter((each) => each.puzzle !== puzzle)].slice(0, MOST_LEFT),
    );
  return game;
}

/** Goes past any review, lesson or puzzle that lies between. With no game to go back to, it is the latest of `entry`. */
export function backToGame({ routes }: Page, link: string | undefined, entry: Entry): unknown {
  if (!link) return routes.openMode('play', { entry, deal: 'latest' });
  if (routes.trail.value[0].mode.link !== link) return routes.openMode('address', { link, asLeft: true });
  return batch(() => {
    while (routes.trail.value.length > 1) routes.leaveMode();
  });
}
