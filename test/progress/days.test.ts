import { expect, test } from 'vitest';
import { findEntry } from '../../src/games/catalogue.js';
import { houseEntry } from '../../src/games/house/house-rules.js';
import { formatDailyLink, parseDailyLink } from '../../src/links/daily-link.js';
import { addDays, dayFromNumber, dayNumber, parseDay, weekday } from '../../src/util/days.js';
import { TEN_TWENTY_THIRTY } from '../support/rule-sets.js';

test('days agree with Date, from 1999 to past the leap day that 2100 lacks', () => {
  const faults = [];
  for (let number = -400; number < 37_000; number++) {
    const date = new Date(Date.UTC(2000, 0, 1 + number));
    const day = date.toJSON().slice(0, 10);
    if (
      dayFromNumber(number) !== day ||
      dayNumber(day) !== number ||
      weekday(day) !== (date.getUTCDay() + 6) % 7
    )
      faults.push(day);
  }
  expect(faults).toEqual([]);
  expect(addDays('2028-03-01', -1)).toBe(parseDay('2028-02-29'));
});

test.each([
  ['25/12/2026', 'Write it as YYYY-MM-DD'],
  ['2026-1-5', 'Write it as YYYY-MM-DD'],
  ['2027-02-29', 'no such date'],
  ['2026-13-01', 'no such date'],
  ['2026-12-00', 'no such date'],
  ['1999-12-31', 'begin on 2000-01-01'],
])('%s is refused', (text, reason) => expect(() => parseDay(text)).toThrow(reason));

test('a daily link carries the game, its house rules and the date', () => {
  const day = '2026-12-25';
  const house = houseEntry({ name: 'Ours', rules: { ...TEN_TWENTY_THIRTY, piles: 5 } });
  expect(parseDailyLink(formatDailyLink(house, day))).toEqual({ entry: house, day });
  expect(parseDailyLink('#/daily/twelves/2026-12-25.')).toEqual({ entry: findEntry('twelves'), day });
  expect(() => parseDailyLink('#/daily/twelves')).toThrow('#/daily/GAME/YYYY-MM-DD');
});
