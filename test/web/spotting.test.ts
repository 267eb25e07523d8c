import { describe, expect, test } from 'vitest';
import { cardFromCode } from '../../src/cards/card.js';
import { cardsFromTop } from '../../src/play/due-takes.js';
import { summariseSpotting } from '../../src/progress/practice/spotting.js';
import { Random } from '../../src/util/random.js';
import { unfinishedRound } from '../../src/web/features/spotting/kept-round.js';
import { nextQuestion } from '../../src/web/features/spotting/piles.js';
import { Round } from '../../src/web/features/spotting/round.js';
import { byLastDigits, worthInWords } from '../../src/web/features/spotting/words.js';
import { openTab, useFreshBrowser } from './tab.js';

const noted = (open, caught, more = {}) => ({ kind: 'spotting', source: 'game', open, caught, ...more });
const summaryOf = (open, caught) => summariseSpotting([noted(open, caught)]);
const cards = (codes) => codes.split(' ').map(cardFromCode);

describe('the summary', () => {
  test('has no accuracy before any trio, and no weakest place before a miss', () => {
    expect(summariseSpotting([])).toMatchObject({ seen: 0, accuracy: undefined, weakest: undefined });
    expect(summaryOf([5, 4, 3, 0], [5, 4, 3, 0])).toMatchObject({ accuracy: 1, weakest: undefined });
  });

  test('ranks a habit above a single slip', () => {
    const summary = summaryOf([10, 10, 10, 1], [10, 6, 9, 0]);
    expect(summary).toMatchObject({ seen: 31, caught: 25, weakest: 1 });
    expect(summary.accuracy).toBeCloseTo(25 / 31);
  });

  test('is not dragged down by aimed piles', () => {
    const aimed = noted([0, 40, 0, 0], [0, 20, 0, 0], { source: 'drill', isAimed: true });
    expect(summariseSpotting([noted([90, 10, 0, 0], [90, 5, 0, 0]), aimed]).accuracy).toBeCloseTo(0.95);
  });

  test('forgets old misses, and survives odd counts', () => {
    const lately = noted([300, 0, 0, 0], [300, 0, 0, 0]);
    expect(summariseSpotting([noted([9, 0, 0, 0], [0, 0, 0, 0]), lately]).accuracy).toBe(1);
    expect(summaryOf([2], [7, 1])).toMatchObject({ seen: 2, caught: 2, accuracy: 1 });
  });
});

describe('the words', () => {
  test('give a worth only after enough trios, and doubt a perfect run', () => {
    expect(worthInWords(summaryOf([24], [24]))).toMatch(/^After 1 more trio,/);
    expect(worthInWords(summaryOf([50], [49]))).toMatch(/is worth about 1 win in [23]\d0 games/);
    expect(worthInWords(summaryOf([50], [25]))).toMatch(/less than 1 win in 10,000 games/);
    expect(worthInWords(summaryOf([50], [50]))).toMatch(/^Kept up.* 1 win in 5\d games.* 1 trio in 14 /);
  });

  test.each([
    ['7H KD 3S', 'Skip the king: 7 + 3 ends in 0.'],
    ['7H 8D 5S', '7 + 8 ends in 5, and 5 + 5 ends in 0.'],
    ['7H 8D 6S', '7 + 8 ends in 5, and 5 + 6 ends in 1, not 0.'],
    ['JH JD AS', 'Two of them count as nothing. That leaves 1, not 0.'],
    ['TH JD QS', 'Tens and court cards count as nothing, so any three of them are a trio.'],
  ])('work the trick on %s', (codes, words) => expect(byLastDigits(cards(codes))).toBe(words));
});

describe('the piles', () => {
  const draw = (summary) => {
    const random = new Random(1);
    return Array.from({ length: 200 }, () => nextQuestion(random, summary));
  };
  const placesOf = ({ pile, trios }) => trios.map((trio) => cardsFromTop(trio, pile));
  const plain = draw(summariseSpotting([]));

  test('have exactly the trios that adding up their ends finds', () => {
    const points = (card) => Math.min(10, (card >> 2) + 1);
    for (const question of plain) {
      const ends = (top) => question.pile.filter((_, at, { length }) => at < top || at >= length - 3 + top);
      const places = [0, 1, 2, 3].filter(
        (top) => ends(top).reduce((all, card) => all + points(card), 0) % 10 === 0,
      );
      expect(placesOf(question).sort()).toEqual(places);
    }
    expect(plain.filter(({ trios }) => trios.length === 0).length).toBeGreaterThan(60);
    expect(plain.filter(({ trios }) => trios.length === 2).length).toBeGreaterThan(15);
  });

  test('lean on a place that is overlooked', () => {
    const atTop = (questions) => questions.filter((question) => placesOf(question).includes(3)).length;
    expect(atTop(draw(summaryOf([9, 9, 9, 4], [9, 9, 9, 1])))).toBeGreaterThan(atTop(plain) + 30);
  });
});

describe('a round', () => {
  useFreshBrowser();

  async function openRound(isTimed = false) {
    const tab = await openTab('#/twelves/17');
    await tab.loadPractice();
    const round = new Round(tab.page, new Random(4), isTimed);
    const tap = (tapped) => {
      for (const card of tapped) round.tap(card);
    };
    const answer = () => {
      tap(round.turn.value.trios.flat());
      round.seeNoMore();
    };
    const reach = (fits) => {
      while (!fits(round.turn.value)) answer();
      return round.turn.value;
    };
    return { tab, round, tap, answer, reach, records: () => tab.practiceOf('spotting') };
  }

  test('wants both trios, and has stored the first by then', async () => {
    const { tab, round, tap, reach, records } = await openRound();
    const { trios, pile } = reach((turn) => turn.trios.length === 2);
    const before = summariseSpotting(records()).caught;
    tap([...trios[0], ...trios[0]]);
    expect(round.turn.value).toMatchObject({ found: [trios[0]], slip: 'found-already' });
    await tab.flush();
    expect(summariseSpotting((await openRound()).records()).caught).toBe(before + 1);
    round.seeNoMore();
    round.seeNoMore();
    expect(round.turn.value.verdict).toBe('wrong');
    expect(summariseSpotting(records())).toMatchObject({
      seen: before + 2,
      weakest: cardsFromTop(trios[1], pile),
    });
  });

  test('forgives a card out of reach, but not a wrong sum', async () => {
    const { round, tap, reach } = await openRound();
    const { pile } = reach((turn) => turn.trios.length === 0 && turn.pile.length > 4);
    tap([pile[0], pile.at(-1), pile[2]]);
    expect(round.turn.value).toMatchObject({ slip: 'out-of-reach', selected: [pile[0], pile.at(-1)] });
    tap([pile[1]]);
    round.tick(5);
    expect(round.turn.value.verdict).toBe('wrong');
    expect(round.seconds.value).toBe(0);
  });

  test('goes on after a reload from the same pile, finds and time, and is not kept once it is over', async () => {
    const { round, tap, reach } = await openRound(true);
    const { trios } = reach((turn) => turn.trios.length === 2);
    round.tick(7);
    tap([...trios[0], trios[1][0]]);
    const { page } = await openTab('#/twelves/17');
    const left = unfinishedRound(page);
    expect(left).toEqual({ isTimed: true, past: round.past.value, turn: round.turn.value, seconds: 7 });
    const resumed = new Round(page, new Random(5), true, left);
    for (const card of trios[1].slice(1)) resumed.tap(card);
    resumed.seeNoMore();
    expect(resumed.past.value.map(({ verdict }) => verdict)).toEqual(
      Array(left.past.length + 1).fill('right'),
    );
    while (resumed.turn.value) {
      resumed.seeNoMore();
      resumed.goOn();
    }
    expect(unfinishedRound(page)).toBeUndefined();
  });

  test('sets a time when every pile is right', async () => {
    const { round, answer, records } = await openRound(true);
    while (round.turn.value) {
      round.tick(2);
      answer();
    }
    expect(records().flatMap(({ roundSeconds }) => roundSeconds ?? [])).toEqual([24]);
  });
});
