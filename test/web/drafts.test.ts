import { describe, expect, test } from 'vitest';
import { RANK_CODES, rankOf } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { rulesKey } from '../../src/games/catalogue.js';
import {
  erased,
  inNextColumn,
  withCard,
  withGapAt,
  withoutCardAt,
} from '../../src/web/shared/card-editor/draft.js';
import { pathOf, storeDraft, storedDraft } from '../../src/web/shared/card-editor/stored-draft.js';
import { openStorage } from '../../src/web/storage/storage.js';
import { gameOf } from '../browser/lines.js';
import { useFreshBrowser } from './tab.js';

useFreshBrowser();

const { rules, shape } = gameOf('twelves');
const DEAL = { kind: 'deal', rules, shape };
const POSITION = { kind: 'position', rules, shape };
const CARDS = parseDeal('6').deck.map((card) => ({ rank: rankOf(card) }));

const reloaded = () => ({ storage: openStorage() });

/** The page is reloaded before every tap. */
function tap(form, action, ...args) {
  const draft = storedDraft(reloaded(), form);
  storeDraft(reloaded(), form, action(pathOf(form, draft.goesDown), draft, ...args));
}

/** `/` is Next column, and `<` is Erase. */
function type(keys) {
  for (const key of keys) {
    const action = { '/': inNextColumn, '<': erased }[key] ?? withCard;
    tap(POSITION, action, { rank: RANK_CODES.indexOf(key) + 1 });
  }
}

function columns() {
  const { slots } = storedDraft(reloaded(), POSITION);
  const written = (places) => places.map((place) => RANK_CODES[slots[place]?.rank - 1] ?? '').join('');
  return pathOf(POSITION).columns.map(written).join('/').replace(/\/+$/, '');
}

describe('a deal', () => {
  test('goes on down the columns after a reload', () => {
    storeDraft(reloaded(), DEAL, { ...storedDraft(reloaded(), DEAL), goesDown: true });
    for (const place of pathOf(DEAL, true).order) tap(DEAL, withCard, CARDS[place]);
    expect(storedDraft(reloaded(), DEAL)).toEqual({ slots: CARDS, goesDown: true });
  });

  test.each([false, true])('that the first release kept goes on in its own order (down: %s)', (goesDown) => {
    const { order } = pathOf(DEAL, goesDown);
    const slots = CARDS.map((card, place) => (order.indexOf(place) < 24 ? card : null));
    reloaded().storage.notes.set(`deal:${rulesKey(rules)}`, slots);
    for (const place of order.slice(24)) tap(DEAL, withCard, CARDS[place]);
    expect(storedDraft(reloaded(), DEAL).slots).toEqual(CARDS);
  });

  test.each([99, undefined])('keeps its cards when its cursor is damaged (%s)', (cursor) => {
    const slots = CARDS.with(7, null);
    storeDraft(reloaded(), DEAL, { slots, cursor });
    expect(storedDraft(reloaded(), DEAL)).toEqual({ slots, cursor: 7 });
  });
});

describe('a position', () => {
  test.each([
    ['3/8Q/439/J9/K82A/6KATT9/2Q/36J4', '3/8Q/439/J9/K82A/6KATT9/2Q/36J4'],
    ['6KATT92Q/3', '6KATT9/2Q/3'],
    ['6KATT9//2Q', '6KATT9//2Q'],
    ['6KATT9<8/2Q', '6KATT8/2Q'],
    ['6KATT9/<8/2Q', '6KATT8/2Q'],
    ['///////6KATT9/2Q', '///////6KATT9/2Q'],
  ])('typed as %s is %s', (keys, expected) => {
    type(keys);
    expect(columns()).toBe(expected);
  });

  test('is mended within one column', () => {
    type('38/49/J');
    tap(POSITION, withGapAt, shape.columns[0][1]);
    type('Q');
    tap(POSITION, withoutCardAt, shape.columns[1][0]);
    type('2');
    expect(columns()).toBe('3Q8/92/J');
  });
});
