import { describe, expect, test } from 'vitest';
import { sameMove } from '../../src/games/move.js';
import { recordOf } from '../../src/web/session/mode.js';
import { rememberOutlook } from '../../src/web/shared/advice/memory.js';
import { plainLine } from '../browser/lines.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const LINK = '#/10-20-30/41';
const LOSER = 'K♣ 7♣ 3♠';

const labels = (tab) => tab.reply.value.actions.map(({ label }) => label);

async function atFirstChoice() {
  const tab = await openTab(LINK);
  while (tab.table.value.game.dueTrios(tab.position.value).length < 2) tab.attempt(await tab.hintedMove());
  return tab;
}

async function loseByHints(tab) {
  while (tab.status.value === 'playing') tab.attempt(await tab.hintedMove());
}

async function rateByPeeking(tab) {
  tab.changeSettings({ peek: true });
  await tab.askCoach('rateEveryMove');
  tab.changeSettings({ peek: false });
}

async function reloaded(tab) {
  await tab.flush();
  return openTab(LINK);
}

describe('the coach, on deal 41 of 10-20-30', () => {
  test('leaves out a dead end after a restart, and after a reload', async () => {
    const first = await atFirstChoice();
    const [opening, loser] = [first.moves().join(' '), await first.hintedMove()];
    expect(first.reply.value.text).toMatch(/Take K♣, 7♣ and 3♠.*either is fine/);
    await loseByHints(first);
    first.restart();
    first.playAll(opening);
    for (const tab of [first, await reloaded(first)]) {
      expect(tab.prompt.value.text).toContain(`${LOSER}: a dead end`);
      expect(sameMove(await tab.hintedMove(), loser)).toBe(false);
      expect(tab.reply.value.text).toMatch(
        /^You have .* K♣ \+ 7♣ \+ 3♠ (loses here|is a dead end)\. Take [^%]*$/,
      );
      await tab.askCoach('rateEveryMove');
      expect(
        labels(tab)
          .map((label) => label.match(/✗|about/)[0])
          .sort(),
      ).toEqual(['about', '✗']);
      expect(tab.reply.value.text).not.toContain('fine');
    }
  });

  test('keeps to a rating that peeked, in hints, ratings and the choices, and after a reload', async () => {
    const first = await atFirstChoice();
    const loser = await first.hintedMove();
    await rateByPeeking(first);
    const rated = labels(first);
    expect(rated.map((label) => label.match(/fatal|safe/)[0]).sort()).toEqual(['fatal', 'safe']);
    first.attempt(loser);
    first.undo();
    for (const tab of [first, await reloaded(first)]) {
      expect(tab.prompt.value.text).toContain(`${LOSER}: the coach said it loses`);
      expect(sameMove(await tab.hintedMove(), loser)).toBe(false);
      expect(tab.reply.value.text).not.toMatch(/fine|%/);
      await tab.askCoach('rateEveryMove');
      expect(labels(tab)).toEqual(rated);
    }
  });

  test('heeds a rating that came between the two presses of Hint', async () => {
    const tab = await atFirstChoice();
    await tab.askCoach('giveHint');
    await rateByPeeking(tab);
    await tab.askCoach('giveHint');
    expect(tab.reply.value.text).toMatch(/^You already know a move that keeps the win\. Take/);
    expect(tab.reply.value.text).not.toContain('K♣, 7♣ and 3♠');
  });

  test('does not guess a move that it has rated fatal', async () => {
    const tab = await atFirstChoice();
    const loser = await tab.hintedMove();
    await rateByPeeking(tab);
    tab.changeSettings({ peek: true });
    tab.coach.jobs.hint = function* () {
      yield;
      return { move: loser, verdict: 'unknown', isGuess: true };
    };
    expect(sameMove(await tab.hintedMove(), loser)).toBe(false);
  });

  test('takes no move for safe because a miss came after it', async () => {
    const tab = await atFirstChoice();
    const choice = tab.at();
    tab.attempt(await tab.hintedMove());
    tab.changeSettings({ help: 'traditional' });
    while (!tab.position.value.missed) tab.attempt('deal');
    await tab.askCoach('giveHint');
    await tab.press('Take me back');
    tab.goTo(choice);
    await tab.hintedMove();
    expect(tab.reply.value.text).toContain('either is fine');
  });

  test('keeps to a hint that peeked', async () => {
    const tab = await atFirstChoice();
    await tab.askCoach('giveHint');
    await tab.press('Peek');
    const peeked = [...tab.marks.value.keys()];
    expect(await (await reloaded(tab)).hintedMove()).toEqual(peeked);
  });

  test('remembers saying that the game is lost, though the player did not go back', async () => {
    const tab = await atFirstChoice();
    const [choice, loser] = [tab.at(), await tab.hintedMove()];
    tab.attempt(loser);
    await tab.askCoach('showOutlook');
    await tab.hintedMove();
    expect(tab.reply.value.text).toContain('already been told that this game cannot be won');
    tab.goTo(choice);
    expect(sameMove(await tab.hintedMove(), loser)).toBe(false);
  });

  test('gives the outlook that it gave before, when a search runs out', async () => {
    const tab = await atFirstChoice();
    const choice = tab.at();
    tab.attempt(await tab.hintedMove());
    const record = recordOf(tab.table.value);
    const unsettled = () => rememberOutlook(tab.page, record, { kind: 'unknown' });
    expect(unsettled()).toEqual({ kind: 'unknown' });
    await tab.askCoach('showOutlook');
    await tab.press('Take me back');
    expect(unsettled()).toEqual({ kind: 'no-longer', lastWinnable: choice });
  });

  test('leaves out a dead end that the player found alone, and keeps the secret of the result', async () => {
    const tab = await atFirstChoice();
    const [choice, loser] = [tab.at(), await tab.hintedMove()];
    tab.playAll(plainLine('10-20-30', 41, [...recordOf(tab.table.value).moves, loser]).slice(choice));
    await expect.poll(tab.words).toContain('there is a way to win');
    tab.goTo(choice);
    expect(sameMove(await tab.hintedMove(), loser)).toBe(false);
    expect(tab.reply.value.text).toMatch(/^You have found that K♣ \+ 7♣ \+ 3♠ is a dead end\. Take [^%]*$/);
    await tab.askCoach('rateEveryMove');
    expect(labels(tab)).toContain('K♣ + 7♣ + 3♠ ✗ a dead end');
  });
});

test('a fair hint gives no chance in a deal that the result called impossible', async () => {
  const tab = await openTab('#/10-20-30/9');
  await loseByHints(tab);
  await expect.poll(tab.words).toContain('Nobody could have won');
  tab.restart();
  await tab.hintedMove();
  expect(tab.reply.value.text).toContain('already been told that this game cannot be won');
});

describe('a hint at a stage', () => {
  // Move 7 loses, and every stage makes it.
  const line = plainLine('twelves', 14);

  async function after(moves) {
    const tab = await openTab('#/twelves/14');
    tab.changeSettings({ hintStage: 1 });
    tab.playAll(line.slice(0, moves));
    return tab;
  }

  test('gives way once its move has been called fatal, even between its two presses', async () => {
    const tab = await after(6);
    expect(sameMove(await tab.hintedMove(), line[6])).toBe(true);
    await tab.askCoach('rateEveryMove');
    expect(sameMove(await tab.hintedMove(), line[6])).toBe(false);
    expect(tab.reply.value.text).toMatch(/^Stage 1 takes .*, but you have been told that it loses\./);
  });

  test('gives way after a result has named its move', async () => {
    const tab = await after(line.length);
    await tab.press('Try again from move 7');
    expect(sameMove(await tab.hintedMove(), line[6])).toBe(false);
  });

  test('does not go on as if a game that was called lost could be won', async () => {
    const tab = await after(7);
    await tab.askCoach('showOutlook');
    await tab.hintedMove();
    expect(tab.reply.value.text).toMatch(/can no longer be won|cannot be won/);
  });
});
