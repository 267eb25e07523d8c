import { expect, test, vi } from 'vitest';
import { hint, rateMoves } from '../../src/coach/hint.js';
import { Jobs } from '../../src/web/worker/jobs.js';
import { expertOf, opening, TINY_BUDGET } from '../support/experts.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

test('hints and ratings that the coach could not work out are called guesses', async () => {
  const expert = expertOf('fifteens');
  const start = opening(expert, 1);
  vi.spyOn(Jobs.prototype, 'hint').mockImplementation(() => hint(expert, start, { budget: TINY_BUDGET }));
  vi.spyOn(Jobs.prototype, 'ratings').mockImplementation(() =>
    rateMoves(expert, start, { budget: TINY_BUDGET }),
  );
  const tab = await openTab('#/fifteens/1');
  await tab.hintedMove();
  expect(tab.reply.value.text).toMatch(/Take .+ so this is a guess\.$/);
  await tab.askCoach('rateEveryMove');
  expect(tab.reply.value.text).toContain('so they are guesses');
});

test('a hint does not wait long to learn when the game was lost', async () => {
  const tab = await openTab('#/twelves/9');
  const findHint = Jobs.prototype.hint.bind(tab.coach.jobs);
  vi.spyOn(Jobs.prototype, 'hint').mockImplementation((record, peek) => {
    tab.coach.held = new Promise(() => {});
    return findHint(record, peek);
  });
  await tab.askCoach('giveHint');
  expect(tab.reply.value.text).toContain('This game cannot be won. The best you can clear is 48 cards.');
  tab.coach.held = undefined;
  await tab.press('Since when?');
  expect(tab.reply.value.text).toContain('never could be won');
});
