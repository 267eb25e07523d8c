import { describe, expect, test } from 'vitest';
import { RANK_CODES, rankOf } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { formatPosition } from '../../src/cards/written-position.js';
import { rulesKey } from '../../src/games/catalogue.js';
import {
  erased,
  inNextRun,
  picked,
  pushedOut,
  withCard,
  withGapAt,
  withoutCardAt,
  withRestUnseen,
} from '../../src/web/shared/card-editor/draft.js';
import { positionForm, writtenIn } from '../../src/web/shared/card-editor/position-form.js';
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

/** `/` is Next column, and `<` is Erase. `*` is Rest unseen. */
function type(keys, form = POSITION) {
  for (const key of keys) {
    const action = { '/': inNextRun, '<': erased, '*': withRestUnseen }[key] ?? withCard;
    tap(form, action, '?-'.includes(key) ? key : { rank: RANK_CODES.indexOf(key) + 1 });
  }
}

function columns() {
  const { slots } = storedDraft(reloaded(), POSITION);
  const written = (places) => places.map((place) => RANK_CODES[slots[place]?.rank - 1] ?? '').join('');
  return pathOf(POSITION).runs.map(written).join('/').replace(/\/+$/, '');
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

describe('a repair', () => {
  const { order } = pathOf(DEAL);
  const slotsNow = () => storedDraft(reloaded(), DEAL).slots;

  test.each([3, 9])('Erase leaves other cards alone when an empty place was tapped (%i)', (place) => {
    type('3KJ', DEAL);
    const before = slotsNow();
    tap(DEAL, (_, draft) => picked(draft, place));
    type('<', DEAL);
    expect(slotsNow()).toEqual(before);
  });

  test('Erase takes only the card that was tapped, but goes back through those just typed', () => {
    type('3KJ5<<Q9', DEAL);
    tap(DEAL, (_, draft) => picked(draft, 3));
    type('<<', DEAL);
    expect(slotsNow().slice(0, 4)).toEqual([{ rank: 3 }, { rank: 13 }, { rank: 12 }, null]);
  });

  test('making room knows which card it would push out', () => {
    expect(pushedOut({ order }, { slots: CARDS }, 3)).toEqual(CARDS[51]);
    expect(pushedOut({ order }, { slots: CARDS.with(40, null) }, 3)).toBeNull();
  });
});

describe('a position', () => {
  const unseen = (count) => ' ?'.repeat(count);

  test.each([
    ['pyramid', '5-9/8/K/?4*', `Row 1: 5; Row 2: - 9; Waste: 8; Gone: K; Stock: ? 4${unseen(46)}`],
    ['elevens', '56-K/29/*', `Table: 5 6 - K - - - - -; Gone: 2 9; Stock:${unseen(47)}`],
    ['10-20-30', '556//A2/////QK', 'Pile 1: 5 5 6; Pile 3: A 2; Hand: Q K'],
  ])('of %s, typed as %s over reloads, is written as it lies', (id, keys, expected) => {
    const { rules, shape } = gameOf(id);
    const form = { kind: 'position', rules, shape };
    type(keys, form);
    const written = writtenIn(positionForm(shape, rules), storedDraft(reloaded(), form));
    expect(formatPosition(written, false)).toBe(expected);
  });

  test('that release 2 kept goes on where it was', () => {
    const slots = CARDS.map((card, place) => (shape.columns[0].slice(0, 2).includes(place) ? card : null));
    reloaded().storage.notes.set(`position:${rulesKey(rules)}`, { slots, cursor: shape.columns[1][0] });
    type('9');
    expect(columns()).toMatch(/^..\/9$/);
  });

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
