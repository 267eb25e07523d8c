import { describe, expect, test, vi } from 'vitest';
import { cardCode } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { review as reviewGame } from '../../src/coach/review.js';
import { findEntry } from '../../src/games/catalogue.js';
import { houseEntry } from '../../src/games/house/house-rules.js';
import { formatMove, parseMoves, sameMove } from '../../src/games/move.js';
import { shortestWin } from '../../src/games/shortest.js';
import { formatLink } from '../../src/links/deal-link.js';
import { runToEnd } from '../../src/util/task.js';
import { deals, plainLine, winningLine } from '../browser/lines.js';
import { expertOf } from '../support/experts.js';
import { startAlong } from './playing-along.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const HOUSE = houseEntry({ name: 'Ours', rules: { ...findEntry('twelves').rules, columns: 12 } });

async function results(tab, count = 1) {
  await expect.poll(tab.loadResults).toHaveLength(count);
  return tab.loadResults();
}

const playAlong = (tab, deal, seen = 21) =>
  startAlong(tab, '10-20-30', parseDeal(String(deal)).deck.slice(0, seen));

describe('the coach is asked about the cards on screen', () => {
  test('in a lesson, it answers of the lesson, and the game beneath is not helped', async () => {
    const tab = await openTab('#/twelves/9');
    await tab.openMode('lesson', { game: 'twelves', index: 1 });
    await tab.askCoach('showOutlook');
    expect(tab.mode.value.title).toBe('Lesson');
    expect(tab.reply.value.text).toBe('This game can still be won.');
    tab.leaveMode();
    expect(tab.reply.value).toBeUndefined();
    expect(await tab.latestGame()).toBeUndefined();
  });

  test('hints are remembered when the game is left and resumed', async () => {
    const tab = await openTab('#/twelves/12');
    const [first, ...rest] = winningLine('twelves', 12);
    tab.attempt(first);
    await tab.hintedMove();
    await tab.newGame();
    await tab.press('Go back to it');
    tab.playAll(rest);
    expect(await results(tab)).toMatchObject([{ deal: '12', outcome: 'won', helped: true }]);
  });

  test.each(['#/10-20-30/41', '#/pyramid/17'])('a hint in %s follows the choice to peek', async (link) => {
    const tab = await openTab(link);
    await tab.askCoach('giveHint');
    expect(tab.reply.value.text).not.toContain('Peeking');
    tab.changeSettings({ peek: true });
    await tab.askCoach('giveHint');
    expect(tab.reply.value.text).toContain('Peeking');
    tab.changeSettings({ peek: false });
    await tab.askCoach('giveHint');
    expect(tab.reply.value.text).not.toContain('Peeking');
  });

  test('a hint lets go of a half-made selection', async () => {
    const tab = await openTab('#/twelves/1');
    tab.tap('4D', '8S', '8C');
    await tab.askCoach('giveHint');
    expect([...tab.marks.value.keys()].map(cardCode)).toEqual(['9H']);
    tab.tap('4C');
    expect(tab.at()).toBe(1);
    expect(tab.selection.value.map(cardCode)).toEqual(['4C']);
  });

  test('a fair hint leaves out a move that the player was told loses, after a reload too', async () => {
    const first = await openTab('#/10-20-30/41');
    while (first.status.value === 'playing') first.attempt(await first.hintedMove());
    await first.askCoach('showOutlook');
    await first.press('Take me back');
    const loser = first.table.value.history.steps[first.at()].move;
    expect(sameMove(await first.hintedMove(), loser)).toBe(false);
    const again = await openTab('#/10-20-30/41');
    expect(sameMove(await again.hintedMove(), loser)).toBe(false);
    expect(again.reply.value.text).toContain('You have already been told');
  });

  test('"Thinking…" goes when its question is dropped', async () => {
    const tab = await openTab('#/twelves/1');
    tab.coach.held = new Promise(() => {});
    tab.askCoach('giveHint');
    await expect.poll(tab.words).toContain('Thinking');
    await tab.openMode('review', {});
    expect(tab.words()).toContain('Thinking');
    tab.leaveMode();
    expect(tab.words()).not.toContain('Thinking');
  });
});

describe('a review', () => {
  const lost = plainLine('twelves', 14);

  async function review() {
    const tab = await openTab('#/twelves/14');
    tab.playAll(lost);
    await tab.press('Review');
    await expect.poll(tab.words).toContain('lost the game');
    return tab;
  }

  test("never hands the coach's win to the player", async () => {
    const tab = await review();
    const fork = tab.at();
    await tab.press('See the answer');
    await tab.press('Watch the win');
    while (tab.mode.value.automaticStep()) tab.mode.value.automaticStep().take();
    expect(tab.status.value).toBe('won');
    tab.mode.value.Controls().props.onPlayOn();
    expect([tab.mode.value.title, tab.at(), tab.status.value]).toEqual(['Deal 14', fork, 'playing']);
    expect(tab.table.value.history.steps.map(({ move }) => move)).toEqual(lost);
    expect(await results(tab)).toMatchObject([{ outcome: 'lost' }]);
  });

  test('shows the better move that it named, and then the shortest win', async () => {
    const expert = expertOf('pyramid');
    const played = plainLine('pyramid', 1);
    const { turning } = runToEnd(reviewGame(expert, parseDeal('1'), played));
    const tab = await openTab('#/pyramid/1');
    tab.playAll(played);
    await tab.press('Review');
    await expect.poll(tab.at).toBe(turning.losingMove - 1);
    if (tab.words().includes('Can you find')) await tab.press('See the answer');
    await tab.press('Watch the win');
    const { steps, positions } = tab.table.value.history;
    const [first, ...rest] = steps.slice(turning.losingMove - 1).map(({ move }) => move);
    expect(first).toEqual(turning.line[0]);
    expect(rest).toHaveLength(runToEnd(shortestWin(expert, positions[turning.losingMove])).moves.length);
    expect(rest.length + 1).toBeLessThan(turning.line.length);
  });

  test('gives its reason on the position after the losing move', async () => {
    const tab = await review();
    const fork = tab.at();
    await tab.press('Why?');
    expect(tab.at()).toBe(fork + 1);
    expect(tab.reply.value.text).toMatch(`After move ${fork + 1}: `);
  });

  test('is where "Why?" looks back, so the game stays as it was', async () => {
    const tab = await openTab('#/twelves/14');
    tab.playAll(lost);
    await tab.askCoach('showOutlook');
    await tab.press('Why?');
    expect(tab.mode.value.title).toBe('Review');
    expect(tab.reply.value.text).toMatch(/^After move \d+: /);
    tab.leaveMode();
    expect(tab.at()).toBe(lost.length);
    expect(await tab.latestGame()).toMatchObject({ at: lost.length, usedUndo: false });
  });

  test('of a past game is the same review, and a new game is of the game on screen', async () => {
    const tab = await review();
    const said = tab.prompt.value.text;
    const [past] = await results(tab);
    await tab.openMode('play', { link: '#/pyramid/1' });
    await tab.openMode('review', { past });
    await expect.poll(() => tab.prompt.value.text).toBe(said);
    await tab.newGame();
    expect(tab.mode.value.link).toMatch(/^#\/twelves\/\d+$/);
    expect(tab.trail.value).toHaveLength(1);
  });

  test.each([
    ['review', {}],
    ['lesson', { game: 'twelves', index: 0 }],
  ])('or lesson outlasts a move in a second tab: %s', async (name, args) => {
    const first = await openTab('#/twelves/1');
    await first.openMode(name, args);
    const shown = first.mode.value;
    (await openTab('#/twelves/1')).playAll('4D+8S');
    await expect.poll(() => first.trail.value[0].mode.table.value.history.at).toBe(1);
    expect([first.mode.value, first.at()]).toEqual([shown, 0]);
  });
});

describe('playing along', () => {
  test('leads to a new game of the game on screen', async () => {
    const tab = await openTab('#/twelves/1');
    await playAlong(tab, 2);
    await tab.newGame();
    expect(tab.mode.value.link).toMatch(/^#\/10-20-30\/\d+$/);
  });

  test('deals an unseen card, and goes no further until it is named', async () => {
    const tab = await openTab('#/twelves/1');
    await playAlong(tab, 2);
    tab.attempt('deal');
    tab.attempt('deal');
    expect([tab.at(), tab.prompt.value.text]).toEqual([
      1,
      'Which card is turned up in pile 1? Tap its rank.',
    ]);
  });
});

describe('no kind of message overwrites another', () => {
  test('an offer outlasts replies and deals of a chosen kind, and waits behind a newer one', async () => {
    const tab = await openTab('#/twelves/1');
    const labels = () => tab.offers.value.map(({ action }) => action.label);
    tab.playAll('4D+8S');
    expect(labels()).toEqual(['Show me how']);
    tab.changeSettings({ deals: 'easy' });
    await tab.newGame();
    expect(tab.mode.value.title).toMatch(/^Easy/);
    await tab.openMode('play', { entry: tab.table.value.entry, deal: 'daily' });
    tab.attempt(tab.table.value.game.moves(tab.position.value)[0]);
    expect(labels()).toEqual(['Go back to it']);
    await tab.press('Go back to it');
    expect([tab.mode.value.link, tab.at()]).toEqual(['#/twelves/1', 1]);
    while (tab.offered.value) tab.dismiss(tab.offered.value);
    expect((await openTab('#/twelves/2')).offers.value).toEqual([]);
  });

  test('house rules can still be kept after a move', async () => {
    const tab = await openTab(formatLink({ entry: HOUSE, deal: parseDeal('1') }));
    await expect.poll(tab.words).toContain('house rules');
    tab.attempt(tab.table.value.game.moves(tab.position.value)[0]);
    await tab.press('Keep these rules');
    expect([tab.reply.value.text, tab.offers.value]).toEqual([expect.stringContaining('is kept'), []]);
  });

  test('a result outlasts a tap on a card', async () => {
    const tab = await openTab('#/twelves/4');
    tab.playAll(plainLine('twelves', 4));
    tab.tapCard(tab.view.value.inPlay[0]);
    expect([tab.result.value.text, tab.reply.value]).toEqual([
      expect.stringContaining('No pair is free'),
      undefined,
    ]);
  });

  test('a refusal leaves the prompt', async () => {
    const tab = await openTab('#/10-20-30/2');
    tab.playAll(deals(5));
    expect(tab.reply.value.text).toBe('Not yet: there is a trio to take in pile 5.');
    expect(tab.prompt.value.text).toBe('Pile 5 has a trio. Tap its three cards.');
  });

  test.each(['play', 'along'])('a position that comes back is told beside its trio, in %s', async (name) => {
    const tab = await openTab('#/10-20-30/416');
    if (name === 'along') await playAlong(tab, 416, 52);
    const { game } = tab.table.value;
    const isBack = () => /has .* trios?\..*You have been here before/.test(tab.prompt.value.text);
    while (!isBack() && tab.at() < 2000) {
      const move = game.dueTrios(tab.position.value)[0] ?? 'deal';
      tab.attempt(move);
    }
    expect(isBack()).toBe(true);
  });
});

describe("the end of Twelves' walk-through", () => {
  const SCRIPT = 'TC+2S 5S+7C AH+JH QH+KS 8S+4D 9H+3D';

  async function finishScript(tab) {
    await tab.press('Show me how');
    tab.playAll(SCRIPT);
  }

  test("becomes the player's own saved game at the next move", async () => {
    const tab = await openTab('#/twelves/1');
    await finishScript(tab);
    const [next] = tab.table.value.game.moves(tab.position.value);
    tab.attempt(next);
    await vi.waitFor(() => expect(tab.mode.value.link).toBe('#/twelves/4'));
    expect(tab.allows('hints')).toBe(true);
    const { steps } = (await openTab('#/twelves/4')).table.value.history;
    expect(steps.map(({ move }) => formatMove(move))).toEqual([...parseMoves(SCRIPT), next].map(formatMove));
  });

  test('does not replace a game that the player had begun on that deal', async () => {
    const tab = await openTab('#/twelves/4');
    tab.playAll('8S+4D');
    await finishScript(tab);
    await tab.press('Play on');
    expect([tab.mode.value.title, tab.at()]).toEqual(['Deal 4', 1]);
  });
});

test('two pages share nothing but storage', async () => {
  const [first, second] = [await openTab('#/twelves/1'), await openTab('#/10-20-30/2')];
  first.tap('4C');
  await second.openMode('review', {});
  expect([first.mode.value.title, first.selection.value.length]).toEqual(['Deal 1', 1]);
  expect([second.mode.value.title, second.selection.value.length]).toEqual(['Review', 0]);
});

test('a game speaks of its own table while another mode lies over it', async () => {
  const tab = await openTab('#/twelves/1');
  tab.playAll(winningLine('twelves', 1));
  const game = tab.mode.value;
  await tab.openMode('lesson', { game: '10-20-30', index: 0 });
  expect(game.result().text).toContain('The table is clear, in 26 moves.');
});
