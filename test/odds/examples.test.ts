import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { JOBS } from '../../scripts/odds/jobs.js';
import { loadExample } from '../../scripts/odds/studies.js';
import { odds } from '../../src/index.js';

const measure = (name, range) => JOBS.find((job) => job.name === name).measure(range);

const STUDIES = [
  ['forgetful', '10-20-30', '1-400', 'Habit, overlooking 1 trio in 50'],
  ['look-ahead', '10-20-30', '1-20', 'Looking 31 cards ahead'],
  ['rule-of-thumb', '10-20-30', '1-100', 'Leave another trio, or else a ten or court card on top'],
  ['twelves-advice', 'twelves', '1-100', 'Save, then over its mate, then crossing, then tall'],
];

test('every example is tested', () => {
  // `second-opinion` imports the built package, so its test is with those of the commands.
  const names = ['first-move', 'second-opinion', ...STUDIES.map(([name]) => name)];
  expect(readdirSync('examples/players').sort()).toEqual(names.map((name) => `${name}.mjs`).sort());
});

test.each(STUDIES)('%s is the player of its published study', async (name, game, range, study) => {
  const { won, totalScore } = odds(game, range, { player: (await loadExample(name)).default });
  expect(won).toBeGreaterThan(0);
  expect(measure(study, range)).toMatchObject(name === 'forgetful' ? { won } : { won, totalScore });
});

test.each([
  ['first-move', '10-20-30', 'habit'],
  ['rule-of-thumb', '10-20-30', 'habit'],
  ['twelves-advice', 'twelves', 'random'],
])('%s, with no rule to follow, plays %s as %s does', async (name, game, builtIn) => {
  const example = await loadExample(name);
  const player = example.following?.([]) ?? example.default;
  expect(odds(game, '1-100', { player })).toEqual({
    ...odds(game, '1-100', { player: builtIn }),
    player: 'custom',
  });
});

// If one of these changes, the study's published figure must be measured again.
test.each([
  ['Save the cards that uncover nothing', 2608],
  ['Take a card that lies over its mate', 2454],
  ['Take a card from two pairs that cross', 2510],
])('%s scores as it did when it was published', (name, totalScore) => {
  expect(measure(name, '1-100').totalScore).toBe(totalScore);
});
