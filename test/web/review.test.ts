import { describe, expect, test } from 'vitest';
import { cardCode } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { findEntry } from '../../src/games/catalogue.js';
import { toldDeal } from '../../src/links/named-deal.js';
import { stopBeside } from '../../src/web/features/review/stops.js';
import { findTightSpots } from '../../src/web/shared/game-end/tight-spots.js';
import { plainLine } from '../browser/lines.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const controls = (tab) => tab.mode.value.Controls().props;
const marks = (tab) => controls(tab).marks.map(({ at, kind }) => `${at + 1} ${kind}`);
const step = (tab, way) => controls(tab).onStop(stopBeside(controls(tab).stops, tab.at(), way).at);

describe('a lost game of Twelves', () => {
  const lost = plainLine('twelves', 14);

  async function ended() {
    const tab = await openTab('#/twelves/14');
    tab.playAll(lost);
    return tab;
  }

  test('is stepped through by its tight spots, round and round', async () => {
    const tab = await ended();
    await tab.press('Review');
    await expect.poll(tab.words).toContain('Tight spot 3 of 3. Move 7,');
    expect(marks(tab)).toEqual(['5 through', '6 through', '7 losing']);
    step(tab, 'next');
    expect([tab.at(), tab.words()]).toEqual([
      4,
      expect.stringMatching(/1 of 3\. You got through .* would have lost/),
    ]);
    step(tab, 'previous');
    expect(tab.at()).toBe(6);
  });

  test('has one answer, which is the method’s if that keeps the win', async () => {
    const tab = await openTab('#/twelves/5');
    tab.playAll(plainLine('twelves', 5));
    await tab.press('Review');
    await tab.press('See the answer');
    expect(tab.prompt.value.text).toBe(
      'Move 10, Q♦ + K♥, lost the game. Stage 1 of the method avoids it, with 10♦ + 2♣.',
    );
    const lit = [...tab.marks.value].filter(([, mark]) => mark === 'play').map(([card]) => cardCode(card));
    expect(lit).toEqual(['TD', '2C']);
    await tab.press('Watch the win');
    expect(tab.words()).toContain('Move 10: 10♦ + 2♣.');
  });

  test('goes on from before the losing move after "Why?"', async () => {
    const tab = await ended();
    await tab.press('Review');
    await tab.press('Why?');
    await controls(tab).onPlayOn();
    expect([tab.mode.value.title, tab.at()]).toEqual(['Deal 14', 6]);
    expect(tab.words()).toContain('You are back at move 7');
  });

  test('does so even if the player is quicker than the coach, and taps twice', async () => {
    const tab = await ended();
    let release = () => {};
    tab.coach.held = new Promise((resolve) => (release = resolve));
    await tab.openMode('review', { at: 7 });
    const taps = [controls(tab).onPlayOn(), controls(tab).onPlayOn()];
    release();
    await Promise.all(taps);
    expect([tab.mode.value.title, tab.at()]).toEqual(['Deal 14', 6]);
  });

  test('has the same tight spots when it is played along', async () => {
    const tab = await ended();
    const find = () => findTightSpots(tab.page, tab.table.value, new AbortController().signal);
    const onScreen = await find();
    const entry = findEntry('twelves');
    const deal = toldDeal(tab.table.value.game, { deck: parseDeal('14').deck }, true);
    await tab.openMode('along', { setup: { entry, deal } });
    tab.playAll(lost);
    expect([tab.mode.value.title, tab.status.value]).toEqual(['Play along', 'lost']);
    expect(await find()).toEqual(onScreen);
  });
});

describe('a miss', () => {
  async function missed(deal, before) {
    const tab = await openTab(`#/10-20-30/${deal}`);
    tab.changeSettings({ help: 'traditional' });
    tab.playAll(plainLine('10-20-30', deal, [...plainLine('10-20-30', deal).slice(0, before), 'deal']));
    await tab.press('Show me');
    return tab;
  }

  test('after the losing move is not offered to be put right', async () => {
    const tab = await missed(14, 112);
    await expect
      .poll(tab.words)
      .toMatch(/Miss 1 of 1\..* at move 113\. Move 102 had already lost the game\./);
    expect(marks(tab)).toEqual(['113 miss', '102 losing']);
    await controls(tab).onPlayOn();
    expect(tab.at()).toBe(101);
  });

  test('that lost the game is shown, and can be put right', async () => {
    const before = plainLine('10-20-30', 14).findIndex((move) => move !== 'deal');
    const tab = await missed(14, before);
    await expect.poll(tab.words).toContain('would have kept it winnable');
    await controls(tab).onPlayOn();
    expect([tab.mode.value.title, tab.at()]).toEqual(['Deal 14', before]);
  });
});
