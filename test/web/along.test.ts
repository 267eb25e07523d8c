import { describe, expect, test } from 'vitest';
import { RANK_CODES, rankOf } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { findEntry } from '../../src/games/catalogue.js';
import { beginAlong, enteredCards, withNewCard } from '../../src/play/along.js';
import { saveAlong } from '../../src/web/features/play-along/along-table.js';
import { openStorage } from '../../src/web/storage/storage.js';
import { asShown, spokenCard } from '../../src/web/table/cards/wording.js';
import { changeInWords, endsInWords, messageInWords } from '../../src/web/table/narration/table-in-words.js';
import { gameOf } from '../browser/lines.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const ID = '10-20-30';
const typed = (ranks) => [...ranks].map((code) => ({ rank: RANK_CODES.indexOf(code) + 1 }));

/** Opens the page on the game that is kept, as a reload does. */
async function reload() {
  const tab = await openTab('#/twelves/1');
  await tab.openMode('along', {});
  return tab;
}

function begin(cards) {
  saveAlong({ storage: openStorage() }, findEntry(ID), beginAlong(gameOf(ID), cards));
  return reload();
}

const deal = (tab, card) => tab.jumpTo(withNewCard(gameOf(ID), tab.table.value.history, card));
const dueTrio = (tab) => gameOf(ID).dueTrios(tab.position.value)[0];

test('no suit is shown or spoken, in play or in review', async () => {
  const cards = parseDeal('2').deck.map((card) => ({ rank: rankOf(card) }));
  const tab = await begin(cards);
  const heard = [];
  const listenTo = (act) => {
    const before = tab.table.value;
    act();
    const messages = [tab.reply.value, tab.result.value, tab.prompt.value].filter(Boolean);
    heard.push(asShown(tab.table.value, tab.words()), changeInWords(before, tab.mode.value));
    heard.push(
      ...messages.map((each) => messageInWords(tab.table.value, each)),
      ...tab.view.value.zones.map((zone) => endsInWords(tab.table.value, zone)),
    );
  };
  while (tab.status.value === 'playing') listenTo(() => tab.play(dueTrio(tab) ?? 'deal'));
  const moves = tab.at();
  await tab.openMode('review', {});
  await expect.poll(tab.words).not.toContain('Thinking');
  for (let at = moves; at >= 0; at--) listenTo(() => tab.goTo(at));
  expect(heard.join(' ')).toMatch(/Move \d+: \w+ \+ \w+ \+ \w+\./);
  expect(heard.filter((words) => /[♣♦♥♠]|clubs|diamonds|hearts|spades/.test(words))).toEqual([]);
  tab.leaveMode();
  tab.leaveMode();
  expect([asShown(tab.table.value, '10♥'), spokenCard(tab.table.value, 0)]).toEqual(['10♥', 'ace of clubs']);
});

test('the review of a game that is won with cards unseen says nothing of them', async () => {
  const tab = await begin(typed('TTJJQQK' + 'AA22334' + '9988776'));
  while (dueTrio(tab)) tab.play(dueTrio(tab));
  expect([tab.status.value, tab.view.value.unseen.length]).toEqual(['won', 31]);
  await tab.press('Review');
  await expect.poll(() => tab.words().trim()).toBe('You won, in 7 moves.');
  for (let at = 0; at < 7; at++) {
    tab.goTo(at);
    expect(tab.words().trim()).toMatch(/^Move \d: [^.]+\.$/);
    expect(tab.prompt.value.actions).toBeUndefined();
  }
});

describe('a correction', () => {
  const labels = (tab) => tab.offers.value.map(({ action }) => action.label);
  const ranks = (tab) => enteredCards(tab.table.value.history);

  /** The first pile is 5, 5, 6. A nine makes a trio there, which is taken, and a king is dealt. */
  async function threeMoves() {
    const tab = await begin(typed('5A342675A34267656789J'));
    deal(tab, { rank: 9 });
    tab.play(gameOf(ID).dueTrios(tab.position.value)[0]);
    deal(tab, { rank: 13 });
    return tab;
  }

  /** Opens the panel, and changes the nine. */
  function changeNine(tab, rank) {
    tab.mode.value.Controls().props.onCorrect();
    const { corrections } = tab.panel.value.props;
    corrections.edit(corrections.slots.with(21, { rank }));
    return corrections;
  }

  test('that takes back moves can be cancelled after a reply, a move and a reload', async () => {
    let tab = await threeMoves();
    const before = tab.table.value.history;
    changeNine(tab, 8).apply();
    expect([tab.at(), tab.words()]).toEqual([1, expect.stringContaining('2 moves taken back')]);
    tab.say({ text: 'A hint.' });
    deal(tab, { rank: 12 });
    tab = await reload();
    expect(labels(tab)).toEqual(['Cancel the correction']);
    await tab.press('Cancel the correction');
    expect([tab.table.value.history, labels(tab)]).toEqual([before, []]);
    expect((await reload()).at()).toBe(3);
  });

  test('is not offered over another game', async () => {
    const tab = await threeMoves();
    changeNine(tab, 8).apply();
    tab.leaveMode();
    expect(labels(tab)).not.toContain('Cancel the correction');
  });

  test('that is half made waits over Close and a reload, until it is dismissed', async () => {
    let tab = await threeMoves();
    changeNine(tab, 8);
    expect(labels(tab)).toEqual([]);
    tab.closePanel();
    expect(labels(tab)).toEqual(['Finish it']);
    tab = await reload();
    await tab.press('Finish it');
    expect(tab.panel.value.props.corrections.slots).toEqual(ranks(tab).with(21, { rank: 8 }));
    tab.closePanel();
    tab.dismiss(tab.offers.value[0]);
    expect([labels(await reload()), ranks(tab)[21]]).toEqual([[], { rank: 9 }]);
  });

  test('that is half made asks again for a rank that has since been used up', async () => {
    const tab = await threeMoves();
    const corrections = changeNine(tab, 7);
    tab.closePanel();
    deal(tab, { rank: 7 });
    expect(corrections.slots).toEqual(ranks(tab).with(21, null));
  });
});
