import { expect, test, vi } from 'vitest';
import { cardCode } from '../../src/cards/card.js';
import { listenForShortcuts } from '../../src/web/app/shortcuts.js';
import { spokenCard } from '../../src/web/table/cards/wording.js';
import { narrate } from '../../src/web/table/narration/narrator.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const cardsNamedIn = (words) => words.match(/\w+ of (?:clubs|diamonds|hearts|spades)/g) ?? [];

/** A tab as a screen reader's user has it: keys in, and announcements out. */
async function listenTo(link) {
  const tab = await openTab(link);
  vi.stubGlobal('document', { querySelector: () => null });
  listenForShortcuts(tab.page);
  const heard = [];
  tab.announcer.lines.subscribe((said) => said.length > 0 && heard.push(said.at(-1).text));
  narrate(tab.page, queueMicrotask);
  const until = async (words = /./) => {
    await expect.poll(() => heard.join(' '), { interval: 1 }).toMatch(words);
    return heard.splice(0);
  };
  const hit = (key) => {
    const event = Object.assign(new Event('keydown'), { key });
    dispatchEvent(Object.defineProperty(event, 'target', { value: { closest: () => null } }));
  };
  return {
    tab,
    until,
    hit,
    opening: (await until()).join(' '),
    async press(key, words) {
      hit(key);
      return (await until(words)).join(' ');
    },
    async select(name) {
      tab.tap(cardCode(tab.view.value.inPlay.find((card) => spokenCard({}, card) === name)));
      return (await until()).join(' ');
    },
  };
}

test('Twelves is won from spoken hints alone', async () => {
  const ear = await listenTo('#/twelves/1');
  let words = ear.opening;
  expect(words).toContain('Twelves, deal 1');
  while (ear.tab.status.value === 'playing') {
    expect(cardsNamedIn(await ear.press('h', /look/i))).toHaveLength(1);
    // Its reason may go on to name other cards.
    const pair = cardsNamedIn(await ear.press('h', /Take/)).slice(0, 2);
    for (const card of pair) words = await ear.select(card);
    for (const card of pair) expect(words).toMatch(new RegExp(`Took [^.]*${card}`));
  }
  expect(words).toContain('You won');
});

test('Elevens is won from spoken hints alone, and each refill is told', async () => {
  const ear = await listenTo('#/elevens/3');
  let words = ear.opening;
  expect(words).toContain('Elevens, deal 3');
  for (let move = 0; ear.tab.status.value === 'playing'; move++) {
    await ear.press('h', /Look at/);
    for (const card of cardsNamedIn(await ear.press('h', /Take/))) words = await ear.select(card);
    if (move === 0) expect(words).toMatch(/Dealt \w+ of \w+ to place \d; /);
  }
  expect(words).toContain('You won');
});

test('a selected card is told with its mates, unless they are turned off', async () => {
  const ear = await listenTo('#/twelves/1');
  expect(await ear.select('four of diamonds')).toMatch(
    /Free mates: eight of clubs in column 3; .*\. Buried mate: eight of hearts in column 7\.$/,
  );
  await ear.select('four of diamonds');
  ear.tab.changeSettings({ lightsMates: false });
  expect(await ear.select('four of diamonds')).not.toContain('mate');
});

test('keys read a pile and the score, and repeat an announcement', async () => {
  const ear = await listenTo('#/10-20-30/2');
  const dealt = await ear.press('d');
  expect(dealt).toMatch(/^Dealt \w+ of \w+ to pile 1\./);
  expect(await ear.press('a')).toBe(dealt);
  expect(await ear.press('5')).toBe('Pile 5, 3 cards: jack of spades, ace of hearts and nine of clubs.');
  expect(await ear.press('s')).toContain('Hand: 30 cards.');
  expect(await ear.press('u')).toContain(`Picked up ${cardsNamedIn(dealt)[0]}.`);
});

test('an automatic run is announced once as it starts, and once as it stops', async () => {
  const ear = await listenTo('#/10-20-30/2');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  ear.tab.changeSettings({ pace: 'until-choice' });
  ear.tab.keepPace();
  ear.hit('d');
  await vi.advanceTimersByTimeAsync(20_000);
  vi.useRealTimers();
  expect(await ear.until(/You choose/)).toEqual(['Playing on.', expect.stringMatching(/^11 moves played/)]);
});
