/** Loads a module as it is shipped. The source, as tsx transforms it, runs at a different speed. */
function built<Module>(path: string): Promise<Module> {
  return import(new URL(`../../dist/${path}.js`, import.meta.url).href);
}

export const { numberedDeck } = await built<typeof import('../../src/cards/deals.js')>('cards/deals');
export const { hasSecrets } = await built<typeof import('../../src/games/filling.js')>('games/filling');
export const { hint, rateMoves } = await built<typeof import('../../src/coach/hint.js')>('coach/hint');
export const { outlook } = await built<typeof import('../../src/coach/outlook.js')>('coach/outlook');
export const { hasPuzzles, PUZZLE_LEVELS } =
  await built<typeof import('../../src/games/puzzle-levels.js')>('games/puzzle-levels');
export const { findPuzzle } = await built<typeof import('../../src/coach/puzzle.js')>('coach/puzzle');
export const { CATALOGUE } = await built<typeof import('../../src/games/catalogue.js')>('games/catalogue');
export const { createExpert } = await built<typeof import('../../src/games/experts.js')>('games/experts');
export const { runToEnd } = await built<typeof import('../../src/util/task.js')>('util/task');
