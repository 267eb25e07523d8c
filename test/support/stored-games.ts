import type { Page } from '@playwright/test';
import type { PastGame } from '../../src/progress/result.js';
import type { SavedRules } from '../../src/saves/format.js';
import type { SavedGame } from '../../src/saves/saved-game.js';

export interface StoredGames {
  readonly houseRules?: readonly SavedRules[];
  readonly tables: readonly Omit<SavedGame, 'revision' | 'tries'>[];
  readonly results: readonly PastGame[];
}

const AN_HOUR = 3_600_000;
/** As long as a game of Twelves. They are ballast, and do not replay. */
const MOVES = Array(26).fill('4C+8H').join(' ');

/** Finished games of Twelves, an hour apart. Every fourth is a win, and every other win had help. */
export function manyGames(count: number): StoredGames {
  const results = Array.from({ length: count }, (_, index): PastGame => {
    const deal = String(1001 + index);
    const isWon = index % 4 === 0;
    return {
      game: 'twelves',
      deal,
      link: `#/twelves/${deal}`,
      outcome: isWon ? 'won' : 'lost',
      score: isWon ? 52 : 20,
      seconds: 100 + (index % 200),
      helped: index % 8 === 0,
      finishedAt: Date.UTC(2023, 0, 1) + index * AN_HOUR,
      winnable: null,
      simpleWins: null,
      moves: MOVES,
    };
  });
  const tables = results.map(({ game, link, outcome, seconds, helped, finishedAt }) => ({
    link,
    game,
    moves: MOVES,
    at: 26,
    automatic: [],
    status: outcome,
    seconds,
    usedUndo: helped,
    usedHints: false,
    playedAt: finishedAt,
  }));
  return { tables, results };
}

/** Makes the database as format version 1 laid it out, before the page has ever run. */
export async function storeAsVersion1(page: Page, games: StoredGames, base = './'): Promise<void> {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${base}blank`);
  await page.unroute('**/blank');
  // As text, which crosses to the browser far faster than objects do.
  await page.evaluate(
    (text) =>
      new Promise((resolve, reject) => {
        const games: StoredGames = JSON.parse(text);
        const opening = indexedDB.open('addend', 1);
        opening.onerror = reject;
        opening.onsuccess = (): void => resolve(opening.result.close());
        opening.onupgradeneeded = (): void => {
          const database = opening.result;
          const tables = database.createObjectStore('tables', { keyPath: 'link' });
          tables.createIndex('playedAt', 'playedAt');
          tables.createIndex('byGame', ['game', 'playedAt']);
          tables.createIndex('status', 'status');
          const results = database.createObjectStore('results', { keyPath: ['game', 'deal'] });
          const replays = database.createObjectStore('replays', { keyPath: ['game', 'deal'] });
          const houseRules = database.createObjectStore('houseRules', { keyPath: 'name' });
          database.createObjectStore('setAside', { autoIncrement: true });
          for (const saved of games.houseRules ?? []) houseRules.put(saved);
          for (const table of games.tables) tables.put(table);
          for (const { moves, ...result } of games.results) {
            results.put(result);
            replays.put({ game: result.game, deal: result.deal, moves });
          }
        };
      }),
    JSON.stringify(games),
  );
}
