import { describe, expect, test, vi } from 'vitest';
import { cardCode, rankOf } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { chanceInWords, turningInWords } from '../../src/coach/words.js';
import { findEntry } from '../../src/games/catalogue.js';
import { houseEntry } from '../../src/games/house/house-rules.js';
import { createGame } from '../../src/games/mechanics.js';
import { parseCards, parseMoves } from '../../src/games/move.js';
import { FAMILY_FORMS } from '../../src/games/trios/forms.js';
import { formatLink } from '../../src/links/deal-link.js';
import { COURSES } from '../../src/web/features/lessons/courses.js';
import { tellChances } from '../../src/web/shared/advice/chances.js';
import { positionForm } from '../../src/web/shared/card-editor/position-form.js';
import { boardFor, progressAt } from '../../src/web/table/boards/boards.js';
import { cardTowards } from '../../src/web/table/input/focus.js';
import { placeInRow } from '../../src/web/table/narration/table-in-words.js';
import { deals, gameOf, plainLine, positionsOf } from '../browser/lines.js';
import { nameCards, startAlong } from './playing-along.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const game = gameOf('decade');
const { rules } = game;
/** Its first card dealt opens 8♦ 7♣ 5♥. */
const DEAL = 195778;
/** Taking every trio wins it. */
const EASY = 100001;
const PILE_WORDS = /miss|\bpile|\btop\b|bottom|under the hand|undefined/i;

const labelsOf = (tab) => (tab.prompt.value?.actions ?? []).map(({ label }) => label);

async function atFirstTrio(settings = {}) {
  const tab = await openTab(`#/decade/${DEAL}`);
  tab.changeSettings(settings);
  tab.playAll('deal');
  return tab;
}

describe('an open trio', () => {
  test('is marked, and taken in one tap', async () => {
    const tab = await atFirstTrio();
    expect(tab.prompt.value.text).toBe('The row has a trio. Take it, or pass it over.');
    expect([...tab.marks.value.keys()].map(cardCode)).toEqual(['8D', '7C', '5H']);
    await tab.press('Take 8♦ 7♣ 5♥');
    expect(game.score(tab.position.value)).toBe(3);
  });

  test('is passed over by Deal, without a word', async () => {
    const tab = await atFirstTrio();
    tab.dealOrPause();
    expect([tab.at(), tab.reply.value]).toEqual([2, undefined]);
  });

  test('is not given away in Traditional play', async () => {
    const tab = await atFirstTrio({ help: 'traditional' });
    expect([tab.prompt.value.isStanding, labelsOf(tab), tab.marks.value]).toEqual([true, [], undefined]);
  });

  test('has a deal called a pass by the coach', async () => {
    const tab = await atFirstTrio({ peek: true });
    await tab.askCoach('rateEveryMove');
    expect(tab.reply.value.actions.map(({ label }) => label)).toContainEqual(
      expect.stringMatching(/^Passing /),
    );
    const trio = parseCards('8D 7C 5H');
    expect(turningInWords(game, { losingMove: 2, blame: 'luck', line: [trio] }, 'deal')).toMatch(
      /^Move 2, a pass,/,
    );
    expect(turningInWords(game, { losingMove: 2, blame: 'luck', line: ['deal'] }, trio)).toMatch(
      /A pass would/,
    );
  });
});

describe('the coach', () => {
  const brightOf = (tab) =>
    tab.prompt.value.actions.filter(({ isBright }) => isBright).map(({ label }) => label);

  async function atTwoTrios() {
    const tab = await openTab(`#/decade/${DEAL}`);
    tab.playAll(deals(19));
    return tab;
  }

  test('hints at one press, says what its chances are of, and lights the button for its move', async () => {
    const tab = await atTwoTrios();
    expect([labelsOf(tab), brightOf(tab)]).toEqual([['Take 4♣ J♥ 6♥', 'Take 6♥ 6♣ 8♦'], []]);
    await tab.askCoach('giveHint');
    expect(tab.reply.value.text.trim()).toBe(
      'Take 4♣, J♥ and 6♥. Chance of a win if you take every later trio: this way about 6%; passing about 5%; 6♥ + 6♣ + 8♦ about 3%.',
    );
    expect(brightOf(tab)).toEqual(['Take 4♣ J♥ 6♥']);
  });

  test('only points at first in Traditional play', async () => {
    const tab = await atFirstTrio({ help: 'traditional' });
    await tab.askCoach('giveHint');
    expect(tab.reply.value.text.trim()).toBe('Take a trio from the row.');
  });

  test('sets no condition on the exact chances of the last cards', async () => {
    const tab = await openTab('#/decade/5');
    const line = plainLine('decade', 5);
    const at = positionsOf('decade', 5, line).findIndex(
      ({ due, hand }) => due.length > 0 && hand.length <= 8,
    );
    tab.playAll(line.slice(0, at));
    await tab.askCoach('rateEveryMove');
    expect(tab.reply.value.text).toMatch(/Chance of a win:$/);
  });

  test('does not pass a chance of winning off as a share of winnable shuffles', async () => {
    const { deck } = parseDeal(String(DEAL));
    const tab = await startAlong(await openTab('#/twelves/1'), 'decade', deck.slice(0, 3));
    await tellChances(tab.page);
    expect(tab.reply.value.text).toMatch(
      /^It depends on the unseen cards\. Chance of a win if you take every later trio: about 1\d%\./,
    );
  });

  test.each([
    [0, 'next to none'],
    [0.0001, 'about 1 in 10,000'],
    [0.0031, 'about 1 in 300'],
    [0.01, 'about 1%'],
    [0.997, 'over 99%'],
  ])('calls a chance of %f %s', (chance, words) => expect(chanceInWords(chance)).toBe(words));

  test('names a pass in a review, and then hints at the better move that the review named', async () => {
    const tab = await atTwoTrios();
    tab.playAll(plainLine('decade', DEAL, deals(19)).slice(19));
    await tab.press('Review');
    await expect.poll(tab.words).toContain('6♥ + 6♣ + 8♦ would have kept it winnable');
    tab.goTo(0);
    expect(tab.words()).toContain('Move 1: Deal.');
    tab.goTo(1);
    expect([tab.words(), tab.marks.value.size]).toEqual([
      expect.stringContaining('Move 2: Pass, and deal.'),
      3,
    ]);
    tab.goTo(19);
    await tab.mode.value.Controls().props.onPlayOn();
    await tab.askCoach('giveHint');
    expect(brightOf(tab)).toEqual(['Take 6♥ 6♣ 8♦']);
  });
});

test('a last trio that was not seen is marked, with no review to show nothing more', async () => {
  const tab = await openTab(`#/decade/${EASY}`);
  tab.changeSettings({ help: 'traditional' });
  tab.playAll(plainLine('decade', EASY).slice(0, -1));
  await tab.press('I see nothing');
  expect([...tab.marks.value.keys()].map(cardCode)).toEqual(['TD', '2D', '8C']);
  expect(tab.result.value.actions.map(({ label }) => label)).not.toContain('Show me');
});

test.each(['until-trio', 'until-choice'])(
  'at the pace %s, a win is a tap on Deal and one for each trio, and none is taken unasked',
  async (pace) => {
    const tab = await openTab(`#/decade/${EASY}`);
    tab.changeSettings({ pace });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    tab.keepPace();
    tab.dealOrPause();
    let taps = 1;
    for (; tab.status.value === 'playing'; taps++) {
      vi.advanceTimersByTime(60_000);
      if (tab.status.value !== 'playing') break;
      expect(game.score(tab.position.value)).toBe(3 * (taps - 1));
      const { label, run } = tab.prompt.value.actions[0];
      if (label === 'Finish') tab.attempt(tab.position.value.due[0]);
      else run();
    }
    vi.useRealTimers();
    expect([tab.status.value, taps]).toEqual(['won', 18]);
    expect(tab.result.value.remark).toMatch(/^Only (10|[JQK]). is left\. The last card always counts ten\./);
  },
);

test('dealing goes on after a pass', async () => {
  const tab = await atFirstTrio({ pace: 'until-trio' });
  // The first pass turns up another trio.
  tab.dealOrPause();
  expect([tab.at(), tab.isRunning()]).toEqual([2, false]);
  tab.dealOrPause();
  expect([tab.at(), tab.isRunning()]).toEqual([3, true]);
});

test.each(['guided', 'traditional'])(
  'a %s game full of passes is never told of a miss or a pile, nor counted as spotting',
  async (help) => {
    const tab = await openTab(`#/decade/${DEAL}`);
    tab.changeSettings({ help });
    const said = [];
    for (const move of plainLine('decade', DEAL, deals(30))) {
      tab.attempt(move);
      said.push(tab.words(), ...labelsOf(tab));
    }
    expect(tab.result.value.text).toMatch(
      /The hand has run out, with \d+ cards left\..* You discarded \d+ of 51 cards/,
    );
    await tab.press('Review');
    await expect.poll(tab.words).toContain('lost the game');
    expect([...said, tab.words()].filter((words) => PILE_WORDS.test(words))).toEqual([]);
    await tab.loadPractice();
    expect(tab.practiceOf('spotting')).toEqual([]);
  },
);

test('the lesson’s pass leaves one card, where taking leaves four', () => {
  const [{ deal, stages }] = COURSES.find(({ id }) => id === 'decade').contents;
  const moves = stages.map((stage) => parseMoves(stage.moves)[0]);
  const positions = positionsOf('decade', deal, moves);
  const passed = positions.find(({ due }, at) => due.length > 0 && moves[at] === 'deal');
  const taken = game.apply(game.apply(passed, passed.due[0]), 'deal');
  expect(
    [taken, positions.at(-1)].map(({ piles, hand, due }) => [piles[0].length, hand.length, due]),
  ).toEqual([
    [4, 42, []],
    [1, 42, []],
  ]);
  expect(game.status(positionsOf('decade', deal, plainLine('decade', deal, moves)).at(-1))).toBe('won');
});

test('the arrows go along a row that wraps, and round from its end, and each card is told by its nearer end', () => {
  const view = game.view(positionsOf('decade', DEAL, deals(30)).at(-1));
  const { zones } = boardFor(game).layout(view, { width: 367, height: 295, largePrint: false });
  const [{ cards }] = view.zones;
  expect(cards.map((card) => cardTowards('ArrowRight', card, zones))).toEqual([...cards.slice(1), cards[0]]);
  expect(cardTowards('ArrowLeft', cards[0], zones)).toBe(cards.at(-1));
  expect([0, 1, 31, 32].map((index) => placeInRow('The row', index, zones[0].spots))).toEqual([
    'the row, first',
    'the row, 2 from the start',
    'the row, 2 from the end',
    'the row, last',
  ]);
});

test('playing along, a trio may be passed over, and one that is taken is discarded', async () => {
  const { deck } = parseDeal(String(DEAL));
  const tab = await startAlong(await openTab('#/twelves/1'), 'decade', deck.slice(0, 4));
  tab.playAll('deal');
  expect(tab.words()).toContain('The row has a trio. Take it, or pass it over.');
  tab.attempt(tab.position.value.due[0]);
  expect(tab.words()).toMatch(/Discard 8., 7. and 5.\. Deal a card to the row/);
  tab.undo();
  tab.playAll('deal');
  expect(tab.words()).toContain('Leave it, and deal a card. Which card');
  nameCards(tab, deck);
  expect(tab.words()).toMatch(/^ You passed, and dealt 9.\. The row has a trio\./);
  expect(tab.view.value.zones[0].cards.map(rankOf)).toEqual(deck.slice(0, 5).map(rankOf));
});

test('a position is tapped in with what has gone only where trios are discarded, and with no turn for a row', () => {
  const asked = (changes) => {
    const { runs, turns } = positionForm(game.shape, { ...rules, ...changes });
    return [...runs.map(({ parts }) => parts[0].kind), turns];
  };
  expect(asked({})).toEqual(['pile', 'gone', 'hand', undefined]);
  expect(asked({ taken: undefined })).toEqual(['pile', 'hand', undefined]);
  expect(asked({ piles: 2 })).toEqual(['pile', 'pile', 'gone', 'hand', 2]);
});

describe('house rules', () => {
  async function wordsOfAGame(changes) {
    const entry = houseEntry({ name: 'Ours', rules: { ...rules, ...changes } });
    const tab = await openTab(formatLink({ entry, deal: parseDeal('2') }));
    tab.coach.held = new Promise(() => {});
    const said = [];
    while (tab.status.value === 'playing' && tab.at() < 200) {
      tab.attempt(tab.position.value.due[0] ?? 'deal');
      said.push(tab.words());
    }
    return [said.join('\n'), boardFor(tab.table.value.game).takenTo];
  }

  test('that discard from several piles name the pile, and count the cards', async () => {
    expect(await wordsOfAGame({ piles: 3 })).toEqual([
      expect.stringMatching(
        /Pile \d has a trio\. Take it, or pass it over\..*You discarded \d+ of 51 cards/s,
      ),
      'score',
    ]);
  });

  test('that put a row’s trios under the hand speak of a row', async () => {
    const [words, takenTo] = await wordsOfAGame({ taken: undefined, missForfeits: true });
    expect([words, takenTo]).toEqual([expect.stringContaining('The row has a trio. Tap its three'), 'stock']);
    expect(words).not.toMatch(/Pile \d|discard/);
    const under = createGame({ ...rules, taken: undefined });
    expect(progressAt(under, under.start(parseDeal('2').deck))).toEqual({ done: 0, most: 1, unit: 'row' });
  });

  test.each(FAMILY_FORMS)('can start from $name', (form) => {
    expect(houseEntry(form).rules).toEqual(form.rules);
    expect(form.rules).not.toEqual(findEntry('10-20-30').rules);
  });
});
