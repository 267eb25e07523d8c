import { describe, expect, test } from 'vitest';
import { rankOf } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { cardsTold } from '../../src/cards/written-position.js';
import { findEntry } from '../../src/games/catalogue.js';
import { readingFor } from '../../src/games/game.js';
import { houseEntry } from '../../src/games/house/house-rules.js';
import { carefulMoves } from '../../src/games/judging.js';
import { formatMove } from '../../src/games/move.js';
import { writePosition } from '../../src/games/told-start.js';
import { formatLink } from '../../src/links/deal-link.js';
import { toldDeal, typedDeal } from '../../src/links/named-deal.js';
import { summarise } from '../../src/progress/statistics.js';
import { readPosition } from '../../src/reading/read-position.js';
import { chooseGame, chosenGame } from '../../src/web/features/own-cards/game-choice.js';
import { keepPasting, pastingOf } from '../../src/web/features/own-cards/paste.js';
import { solve } from '../../src/web/features/own-cards/ready.js';
import { loadGameRecords, withoutRealCards } from '../../src/web/features/statistics/records.js';
import { loadAllResults } from '../../src/web/storage/results.js';
import { asShown, spokenCard } from '../../src/web/table/cards/wording.js';
import { changeInWords, endsInWords, messageInWords } from '../../src/web/table/narration/table-in-words.js';
import { gameOf, ONE_OF_EACH_MECHANIC, plainLine, positionsOf } from '../browser/lines.js';
import { cardsOfRanks, controlsOf, nameCards, startAlong } from './playing-along.js';
import { backupOf, fileOf } from './saving.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const ID = '10-20-30';
const deckOf = (deal) => parseDeal(String(deal)).deck;
const ranksIn = ({ zones }) => zones.map(({ cards }) => cards.map(rankOf));
const begin = async (cards, id = ID) => startAlong(await openTab('#/twelves/1'), id, cards);
const unseenIn = (tab) => controlsOf(tab).along.cards.filter((card) => !card).length;
const firstMove = (tab) => carefulMoves(tab.table.value.game, tab.position.value)[0];

/** Opens the bare address, as a player does the next day. */
async function reopen(tab) {
  await tab.flush();
  return openTab('');
}

/** Plays the first move each time, and gives how many cards were asked for. */
function playOn(tab, real, moves = Infinity) {
  let asked = nameCards(tab, real);
  for (let left = moves; left > 0 && tab.status.value === 'playing'; left--) {
    tab.attempt(firstMove(tab));
    asked += nameCards(tab, real);
  }
  return asked;
}

function correct(tab, changes, applies = true) {
  controlsOf(tab).onCorrect();
  const { corrections } = tab.panel.value.props;
  corrections.edit(
    corrections.slots.map((slot, place) => (changes[place] ? { rank: changes[place] } : slot)),
  );
  if (applies) corrections.apply();
  return corrections;
}

describe.each(ONE_OF_EACH_MECHANIC)('%s', (id) => {
  const game = gameOf(id);
  const DEAL = [2, 3, 4, 5, 6, 7, 8].find((deal) => plainLine(id, deal).length > 3);
  const deck = deckOf(DEAL);
  const faceUp = deck.length - game.view(game.start(deck)).faceDown;

  async function followToTheEnd(tab, from, real) {
    let position = from;
    nameCards(tab, real);
    while (game.status(position) === 'playing') {
      expect(ranksIn(tab.view.value)).toEqual(ranksIn(game.view(position)));
      expect(tab.words()).not.toMatch(/undefined|NaN/);
      position = game.apply(position, carefulMoves(game, position)[0]);
      playOn(tab, real, 1);
    }
    expect(tab.status.value).toBe(game.status(position));
    await tab.flush();
    const [result] = await loadAllResults(tab.storage);
    expect(result).toMatchObject({
      game: id,
      along: true,
      outcome: tab.status.value,
      score: game.score(position),
    });

    // Its result leads to its start and moves, in another browser too.
    const [moves, backup] = [tab.moves(), await backupOf(tab)];
    expect(JSON.parse(backup).setAside).toEqual([]);
    await tab.reset();
    await tab.importBackup(fileOf(backup));
    await tab.openMode('review', { past: result });
    expect(tab.table.value.history.steps.map(({ move }) => formatMove(move))).toEqual(moves);
    expect(tab.table.value.hasMadeUpSuits).toBe(true);
  }

  test('is followed from its start, and goes into the record', async () => {
    await followToTheEnd(await begin(deck.slice(0, faceUp), id), game.start(deck), deck);
  });

  test('is followed from the middle, with its face-down cards unseen', async () => {
    const middle = positionsOf(id, DEAL, plainLine(id, DEAL))[2];
    const { unseen } = game.view(middle);
    const whole = writePosition(game, middle);
    const real = cardsTold({ written: whole });
    const parts = whole.parts.map((part) => ({
      ...part,
      slots: part.slots.map((slot) => (unseen.includes(slot) ? '?' : slot)),
    }));
    const gone = deck.filter((card) => !real.includes(card));
    const written = { ...whole, parts: gone.length > 0 ? [...parts, { kind: 'gone', slots: gone }] : parts };
    const tab = await openTab('#/twelves/1');
    await solve(tab.page, { entry: findEntry(id), deal: toldDeal(game, { written }, false) });
    expect(tab.reply.value.text).toMatch(
      game.passingIsPlay
        ? /It depends on the unseen cards\. Chance of a win/
        : /It depends on the unseen cards: .*winnable|be won/,
    );
    await followToTheEnd(tab, middle, real);
  });
});

describe('what it has been told', () => {
  test('outlasts another try: the lost game is kept, and no card is asked for twice', async () => {
    const deck = deckOf(75);
    const tab = await begin(deck.slice(0, 21));
    expect([playOn(tab, deck), tab.status.value]).toEqual([31, 'lost']);
    const lost = tab.at();
    await tab.press('Try again from move 5');
    tab.attempt(carefulMoves(gameOf(ID), tab.position.value)[1]);
    expect(playOn(tab, deck, 40)).toBe(0);
    const later = await reopen(tab);
    expect(
      later.mode.value
        .tries()
        .map(({ at }) => at)
        .sort(),
    ).toEqual([lost, 45].sort());
    expect(await loadAllResults(later.storage)).toMatchObject([{ outcome: 'lost', along: true }]);
  });

  test('outlasts a correction behind an undo, which leaves Redo whole', async () => {
    const deck = deckOf(2);
    const tab = await begin(deck.slice(0, 21));
    playOn(tab, deck, 25);
    const unseen = unseenIn(tab);
    tab.goTo(5);
    correct(tab, {
      [deck.findIndex((card) => rankOf(card) === 12)]: 11,
      [deck.findIndex((card) => rankOf(card) === 11)]: 12,
    });
    expect([tab.at(), tab.table.value.history.steps.length, unseenIn(tab)]).toEqual([5, 25, unseen]);
  });

  test('is merged with what another tab is told', async () => {
    const deck = deckOf(2);
    const first = await begin(deck.slice(0, 21));
    const second = await reopen(first);
    playOn(first, deck, 6);
    const unseen = unseenIn(first);
    correct(second, { 0: 4 });
    await Promise.all([first.flush(), second.flush()]);
    for (const tab of [first, second])
      await expect.poll(() => [controlsOf(tab).along.cards[0], unseenIn(tab)]).toEqual([{ rank: 4 }, unseen]);
  });

  test('is not taken back by an older backup', async () => {
    const deck = deckOf(2);
    const tab = await begin(deck.slice(0, 21));
    playOn(tab, deck, 3);
    const backup = await backupOf(tab);
    playOn(tab, deck, 6);
    await tab.importBackup(fileOf(backup));
    expect([(await reopen(tab)).at(), unseenIn(await reopen(tab))]).toEqual([9, unseenIn(tab)]);
  });

  test('is there when the page is reopened, and ordinary play of the same game is not disturbed', async () => {
    const tab = await openTab(`#/${ID}/2`);
    tab.attempt('deal');
    await startAlong(tab, ID, deckOf(75).slice(0, 21));
    playOn(tab, deckOf(75), 2);
    const later = await reopen(tab);
    expect([later.mode.value.title, later.at(), later.mode.value.link]).toEqual([
      'Play along',
      2,
      tab.mode.value.link,
    ]);
    await controlsOf(later).onLeave();
    expect([later.mode.value.link, later.at()]).toEqual([`#/${ID}/2`, 1]);
  });

  test.each([6, 200])('goes into its link, with no made-up suits, after %i moves', async (moves) => {
    const tab = await begin(deckOf(75).slice(0, 21));
    playOn(tab, deckOf(75), moves);
    const other = await openTab(formatLink(tab.mode.value.share(tab.table.value.history)));
    expect([other.table.value.hasMadeUpSuits, other.at()]).toEqual([true, tab.at()]);
    expect(other.view.value.zones).toEqual(tab.view.value.zones);
  });
});

test('a trio can be passed over only where the rules forgive it, and is then not spoken of', async () => {
  const cards = cardsOfRanks('5A342675A34267656789J9');
  const tab = await begin(cards);
  tab.playAll('deal deal');
  expect([tab.at(), tab.reply.value.text]).toEqual([1, 'Not yet: there is a trio to take first.']);
  await startAlong(
    tab,
    ID,
    cards,
    houseEntry({ name: 'Ours', rules: { ...gameOf(ID).rules, missForfeits: false } }),
  );
  tab.playAll('deal deal');
  expect(tab.prompt.value.text).toBe(
    'Leave it, and deal a card. Which card is turned up in pile 2? Tap its rank.',
  );
});

test('no suit is shown or spoken, in play or in review', async () => {
  const tab = await begin(deckOf(2).slice(0, 21));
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
  while (tab.status.value === 'playing') {
    listenTo(() => tab.play(firstMove(tab)));
    listenTo(() => nameCards(tab, deckOf(2)));
  }
  const moves = tab.at();
  await tab.openMode('review', {});
  await expect.poll(tab.words).not.toContain('Thinking');
  for (let at = moves; at >= 0; at--) listenTo(() => tab.goTo(at));
  expect(heard.join(' ')).toMatch(/Move \d+: \w+ \+ \w+ \+ \w+\./);
  expect(heard.filter((words) => /[♣♦♥♠]|clubs|diamonds|hearts|spades|undefined/.test(words))).toEqual([]);
  tab.leaveMode();
  await controlsOf(tab).onLeave();
  expect([asShown(tab.table.value, '10♥'), spokenCard(tab.table.value, 0)]).toEqual(['10♥', 'ace of clubs']);
});

describe('a game that is won with cards unseen', () => {
  async function win() {
    const tab = await begin(cardsOfRanks('TTJJQQK' + 'AA22334' + '9988776'));
    playOn(tab, []);
    expect([tab.status.value, tab.view.value.unseen.length]).toEqual(['won', 31]);
    return tab;
  }

  test('is reviewed with no word of them', async () => {
    const tab = await win();
    await tab.press('Review');
    await expect.poll(() => tab.words().trim()).toBe('You won, in 7 moves.');
    for (let at = 0; at < 7; at++) {
      tab.goTo(at);
      expect(tab.words().trim()).toMatch(/^Move \d: [^.]+\.$/);
      expect(tab.prompt.value.actions).toBeUndefined();
    }
  });

  test('counts, with no best time, and can be left out', async () => {
    const games = await loadGameRecords((await win()).storage);
    expect(summarise(games[0].results)).toMatchObject({ played: 1, cleanWins: 1, bestCleanSeconds: null });
    expect(withoutRealCards(games)).toEqual([]);
  });
});

test('a position that is lost as it is entered does not count', async () => {
  const tab = await openTab('#/twelves/1');
  const game = gameOf('fourteen');
  const { position } = readPosition('Column 1: A K\nColumn 2: 2 Q', readingFor(game));
  await solve(tab.page, { entry: findEntry('fourteen'), deal: toldDeal(game, { written: position }, false) });
  expect([tab.status.value, await loadAllResults(tab.storage)]).toEqual(['lost', []]);
});

describe('a correction', () => {
  const labels = (tab) => tab.offers.value.map(({ action }) => action.label);
  /** The first pile is 5, 5, 6. A nine makes a trio there, which is taken, and a king is dealt. */
  const DECK = cardsOfRanks('5A342675A34267656789J9KQ');

  async function threeMoves() {
    const tab = await begin(DECK.slice(0, 21));
    playOn(tab, DECK, 3);
    return tab;
  }

  test('that takes back moves can be cancelled', async () => {
    const tab = await threeMoves();
    const before = tab.moves();
    correct(tab, { 21: 8 });
    expect([tab.at(), tab.words()]).toEqual([1, expect.stringContaining('2 moves taken back')]);
    await tab.press('Cancel the correction');
    expect([tab.moves(), (await reopen(tab)).moves()]).toEqual([before, before]);
  });

  test('that is changed back much later loses neither line, nor any card', async () => {
    let tab = await threeMoves();
    correct(tab, { 21: 8 });
    expect(playOn(tab, DECK, 2)).toBe(1);
    expect(tab.words()).not.toContain('taken back');
    tab = await reopen(tab);
    correct(tab, { 21: 9 });
    expect([tab.mode.value.tries().map(({ at }) => at), unseenIn(tab)]).toEqual([[3, 3], 28]);
  });

  test('that is half made waits over Close and a reload, until it is dismissed', async () => {
    let tab = await threeMoves();
    correct(tab, { 21: 8 }, false);
    expect(labels(tab)).toEqual([]);
    tab.closePanel();
    expect(labels(tab)).toEqual(['Finish it']);
    tab = await reopen(tab);
    await tab.press('Finish it');
    expect(tab.panel.value.props.corrections.slots[21]).toEqual({ rank: 8 });
    tab.closePanel();
    tab.dismiss(tab.offers.value[0]);
    expect([labels(await reopen(tab)), controlsOf(tab).along.cards[21]]).toEqual([[], { rank: 9 }]);
  });

  test('that is half made asks again for a rank that has since been used up', async () => {
    const tab = await threeMoves();
    const corrections = correct(tab, { 21: 7 }, false);
    tab.closePanel();
    controlsOf(tab).along.deal(23, { rank: 7 });
    expect(corrections.slots[21]).toBeNull();
  });

  test('that release 2 kept, half made or able to be cancelled, is kept', async () => {
    const deck = (cards) => [...cards, ...deckOf(1).filter((card) => !cards.includes(card))];
    const [before, after] = ['9K', '8'].map((ranks) => deck(cardsOfRanks(`5A342675A34267656789J${ranks}`)));
    const link = formatLink({ entry: findEntry(ID), deal: typedDeal(after) });
    const setback = {
      moves: `deal ${formatMove([before[7], before[14], before[21]])} deal`,
      at: 3,
      automatic: [],
      deck: before.map((card) => ({ rank: rankOf(card) })),
      dropped: 2,
    };
    const changes = [{ place: 21, was: 8, card: { rank: 9 } }];
    localStorage.setItem('addend-draft:along', JSON.stringify({ link, moves: 'deal', at: 1, automatic: [] }));
    localStorage.setItem('addend-draft:along-corrections', JSON.stringify({ changes, setbacks: [setback] }));
    const tab = await openTab('');
    expect([tab.mode.value.title, tab.at(), localStorage.getItem('addend-draft:along')]).toEqual([
      'Play along',
      1,
      null,
    ]);
    await tab.press('Finish it');
    tab.panel.value.props.corrections.apply();
    expect([tab.table.value.history.steps.length, controlsOf(tab).along.cards[22]]).toEqual([
      3,
      { rank: 13 },
    ]);
  });
});

test('pasted text and its game outlast a reload on another table', async () => {
  const tab = await openTab('#/twelves/1');
  keepPasting(tab.page, 'deal', { text: '3 K J', isRead: true, linesAre: 'rows' });
  const { page } = await openTab(`#/${ID}/1`);
  expect([chosenGame(page).id, pastingOf(page, 'deal')]).toMatchObject([
    'twelves',
    { text: '3 K J', linesAre: 'rows' },
  ]);
  chooseGame(page, findEntry('pyramid'));
  expect(pastingOf(page, 'deal')).toEqual({ text: '3 K J', isRead: true });
});
