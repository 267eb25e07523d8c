import { describe, expect, test, vi } from 'vitest';
import { findPuzzle } from '../../src/coach/puzzle.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createExpert } from '../../src/games/experts.js';
import { sameMove } from '../../src/games/move.js';
import { puzzleTry } from '../../src/progress/practice/puzzles.js';
import { runToEnd } from '../../src/util/task.js';
import { duePuzzles, pickLevel } from '../../src/web/features/puzzles/progress.js';
import { recordOf } from '../../src/web/session/mode.js';
import { collectMistakes } from '../../src/web/shared/game-end/mistakes.js';
import { plainLine } from '../browser/lines.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const entry = findEntry('twelves');
const puzzle = (number) => runToEnd(findPuzzle(createExpert(entry.rules), 1, number));
const state = (tab) => tab.mode.value.state;
const ask = (tab, job, ...more) => runToEnd(tab.coach.jobs[job](recordOf(tab.table.value), ...more));
const movesRated = (tab, verdict) =>
  ask(tab, 'ratings', true).flatMap((rating) => (rating.verdict === verdict ? [rating.move] : []));

function noted(tab, kind) {
  return tab.practiceOf(kind).map(({ outcome, event }) => outcome ?? event);
}

describe('a puzzle', () => {
  test('shows a wrong move failing, accepts a safe one, and can be cleared with no game counted', async () => {
    const { safe, fatal } = puzzle(1);
    const tab = await openTab('#/pyramid/3');
    await tab.openMode('puzzle', { entry });
    expect([tab.mode.value.link, state(tab), tab.allows('hints')]).toEqual([
      '#/puzzle/twelves/1/1',
      'open',
      false,
    ]);
    tab.attempt(fatal[0].move.toReversed());
    expect([state(tab), [...tab.marks.value.keys()]]).toEqual(['failed', fatal[0].blocking]);
    expect(tab.words()).toContain(fatal[0].reason);
    await tab.press('Try again');
    expect([state(tab), tab.marks.value]).toEqual(['open', undefined]);
    tab.attempt(safe.at(-1));
    await tab.press('Clear the table');
    tab.playAll(ask(tab, 'win').moves);
    expect([state(tab), tab.result.value.title]).toEqual(['solved', 'You cleared the table!']);
    expect([noted(tab, 'puzzle'), await tab.loadResults()]).toEqual([['failed', 'solved'], []]);
    await tab.press('Back to my game');
    expect(tab.mode.value.link).toBe('#/pyramid/3');
  });

  test('is not solved once its answer is out, and remembers that after a reload', async () => {
    const tab = await openTab('#/twelves/1');
    await tab.openMode('address', { link: '#/puzzle/twelves/1/1' });
    await tab.askCoach('rateEveryMove');
    tab.attempt(puzzle(1).safe[0]);
    expect([state(tab), noted(tab, 'puzzle')]).toEqual(['failed', ['shown']]);
    await tab.flush();
    const reloaded = await openTab('#/twelves/1');
    await reloaded.openMode('address', { link: '#/puzzle/twelves/1/1' });
    expect(reloaded.words()).toContain('tried this one before');
  });

  test('leads to the next, which is ready beforehand, and up a level', async () => {
    const tab = await openTab('#/twelves/1');
    await tab.openMode('puzzle', { entry });
    for (const number of [1, 2, 3]) {
      tab.attempt(puzzle(number).safe[0]);
      await new Promise((resume) => setTimeout(resume));
      tab.coach.held = number === 3 ? new Promise(() => {}) : undefined;
      await tab.press('Next puzzle');
    }
    expect(tab.mode.value.link).toBe('#/puzzle/twelves/2/1');
  });

  test('that is failed comes back, until it is solved on a later day', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 31, 23, 50) });
    const tab = await openTab('#/twelves/1');
    const due = () => duePuzzles(tab.page, entry).map(({ number }) => number);
    const open = (number) => tab.openMode('puzzle', { link: `#/puzzle/twelves/1/${number}` });
    for (const number of [1, 3]) {
      await open(number);
      await tab.press('See the answer');
      expect(tab.words()).toContain('This puzzle will come back on a later day.');
    }
    await open(1);
    tab.attempt(puzzle(1).safe[0]);
    expect(due()).toEqual([]);
    vi.setSystemTime(new Date(2027, 1, 1, 0, 10));
    expect(due()).toEqual([1, 3]);
    await open(1);
    tab.attempt(puzzle(1).safe[0]);
    expect(tab.words()).toContain('This puzzle is put away.');
    await tab.press('Next puzzle');
    expect(tab.mode.value.link).toBe('#/puzzle/twelves/1/3');
    tab.attempt(puzzle(3).fatal[0].move);
    await tab.press('Try again');
    tab.attempt(puzzle(3).safe[0]);
    await tab.press('Next puzzle');
    expect([tab.mode.value.link, due()]).toEqual(['#/puzzle/twelves/1/4', []]);
    vi.setSystemTime(new Date(2027, 1, 2));
    expect(due()).toEqual([3]);
  });

  test('says that the level has dropped', async () => {
    const tab = await openTab('#/twelves/1');
    await tab.loadPractice();
    for (const number of [1, 2, 3])
      tab.notePractice(puzzleTry({ game: 'twelves', level: 1, number }, 'solved', number));
    tab.notePractice(puzzleTry({ game: 'twelves', level: 2, number: 1 }, 'failed', 4));
    await tab.openMode('puzzle', { entry });
    await tab.press('See the answer');
    expect(tab.words()).toContain('You move down to level 1.');
    await tab.press('Next puzzle');
    expect([tab.mode.value.link, tab.words()]).toEqual([
      '#/puzzle/twelves/1/4',
      expect.stringContaining('You are back at level 1.'),
    ]);
  });

  test('keeps a picked level, and the way back to the game, over a reload', async () => {
    const first = await openTab('#/pyramid/3');
    pickLevel(first.page, 2);
    await first.openMode('puzzle', { entry });
    const tab = await openTab(first.mode.value.link);
    await tab.press('See the answer');
    await tab.press('Next puzzle');
    expect(tab.mode.value.link).toBe('#/puzzle/twelves/2/2');
    tab.attempt(movesRated(tab, 'winnable')[0]);
    await tab.press('Clear the table');
    tab.playAll(ask(tab, 'win').moves);
    await tab.press('Back to my game');
    expect(tab.mode.value.link).toBe('#/pyramid/3');
  });
});

describe('a mistake', () => {
  const lost = plainLine('twelves', 4);

  async function loseGame() {
    const tab = await openTab('#/twelves/4');
    tab.playAll(lost);
    return tab;
  }

  test('is asked about in a review, where any better move will do and can be played on from', async () => {
    const tab = await loseGame();
    await tab.press('Review');
    await expect.poll(tab.words).toContain('Stage 1 of the method avoids it. Can you find a better move?');
    expect([...tab.marks.value.values()]).not.toContain('play');
    const fork = tab.at();
    const better = movesRated(tab, 'winnable').at(-1);
    const worse = movesRated(tab, 'unwinnable').find((move) => !sameMove(move, lost[fork]));
    tab.attempt(lost[fork]);
    expect(tab.words()).toContain('That is the move that lost');
    tab.attempt(worse);
    await tab.press('Try again');
    expect(tab.table.value.history.steps).toHaveLength(lost.length);
    tab.attempt(better);
    await expect.poll(tab.words).toContain('Well found');
    tab.mode.value.Controls().props.onPlayOn();
    expect([tab.mode.value.title, recordOf(tab.table.value).moves]).toEqual([
      'Deal 4',
      [...lost.slice(0, fork), better],
    ]);
  });

  test('is kept as the game ends, since trying again would lose it', async () => {
    const tab = await loseGame();
    await expect.poll(() => noted(tab, 'mistake')).toEqual(['made']);
  });

  test('is not held against a player who followed the method', async () => {
    const tab = await openTab('#/twelves/14');
    tab.playAll(plainLine('twelves', 14));
    await tab.press('Review');
    await expect.poll(tab.words).toContain('lost the game. You followed the method.');
    await tab.press('See the answer');
    expect(tab.words()).toContain('You followed the method. A♥ + J♠ keeps the win.');
    await collectMistakes(tab.page, new AbortController().signal);
    expect(noted(tab, 'mistake')).toEqual([]);
  });

  test.each([
    ['review', {}],
    ['puzzle', { entry }],
  ])('leads back to the game, past a %s', async (beneath, request) => {
    const tab = await loseGame();
    await expect.poll(() => noted(tab, 'mistake')).toEqual(['made']);
    await tab.openMode(beneath, request);
    await tab.openMode('mistake', {});
    tab.attempt(movesRated(tab, 'winnable')[0]);
    await tab.press('Back to my game');
    expect([tab.trail.value.length, tab.mode.value.link, tab.status.value]).toEqual([
      1,
      '#/twelves/4',
      'lost',
    ]);
  });

  test('comes back with no review, until it is solved on a later day', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 31, 23, 50) });
    const tab = await loseGame();
    await collectMistakes(tab.page, new AbortController().signal);
    const solve = async (words) => {
      await tab.openMode('mistake', {});
      tab.attempt(movesRated(tab, 'winnable')[0]);
      await expect.poll(tab.words).toContain(words);
      tab.leaveMode();
    };
    await solve('on a later day');
    vi.setSystemTime(new Date(2027, 1, 1, 0, 10));
    await solve('is put away');
    expect(await tab.openMode('mistake', {})).toBe(false);
    expect(noted(tab, 'mistake')).toEqual(['made', 'solved', 'solved']);
  });
});
