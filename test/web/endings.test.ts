import { describe, expect, test, vi } from 'vitest';
import { everyWayWins } from '../../src/coach/sure-win.js';
import { formatMove } from '../../src/games/move.js';
import { runToEnd } from '../../src/util/task.js';
import { deals, gameOf, plainLine, positionsOf, winningLine } from '../browser/lines.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const win = winningLine('twelves', 1);
const steps = (tab) => tab.result.value.actions.map(({ label }) => label);

async function ended(id, deal, moves, words) {
  const tab = await openTab(`#/${id}/${deal}`);
  tab.playAll(moves);
  await expect.poll(tab.words).toMatch(words);
  return tab;
}

describe('the result', () => {
  test('of an impossible deal gives the most that could be cleared', async () => {
    const line = plainLine('twelves', 9);
    const words = `Nobody could have won this deal. You cleared ${2 * line.length} of a possible 48.`;
    const tab = await ended('twelves', 9, line, words);
    expect(steps(tab)).toEqual(['Play another', 'Why?', 'Review', 'Share']);
    await tab.press('Why?');
    await expect.poll(tab.words).toContain('At the start:');
  });

  test('of an impossible deal that was given up says both', async () => {
    const tab = await openTab('#/twelves/9');
    tab.mode.value.giveUp();
    await expect.poll(tab.words).toMatch(/You gave up.*Nobody could have won this deal/);
  });

  test('of a winnable deal names the losing move, and leads back to it', async () => {
    const tab = await ended('twelves', 14, plainLine('twelves', 14), /choice at move \d+ could have won\./);
    const move = Number(/at move (\d+)/.exec(tab.words())[1]);
    await tab.press(steps(tab)[0]);
    expect(tab.at()).toBe(move - 1);
    await tab.askCoach('showOutlook');
    expect(tab.words()).toContain('can still be won');
    tab.redo();
    await tab.askCoach('showOutlook');
    expect(tab.words()).toContain('no longer');
  });

  test('tells of a first win, a best time and how rare a win is', async () => {
    const tab = await openTab('#/twelves/1');
    tab.playAll(win.slice(0, 1));
    for (let second = 0; second < 70; second++) tab.mode.value.clock.tick();
    tab.playAll(win.slice(1));
    await expect
      .poll(tab.words)
      .toMatch(/Your first win at Twelves!.*Ordinary play wins only about 1 game in 8\./);
    expect(tab.result.value.tone).toBe('good');
    await tab.openMode('play', { link: '#/twelves/12' });
    tab.playAll(winningLine('twelves', 12));
    await expect.poll(tab.words).toMatch(/Your best time!.*Your best before was 1:10\./);
    expect(tab.words()).not.toContain('play wins');
  });

  test('of a first 10-20-30 win is grand, and of a shared one is not', async () => {
    const line = winningLine('10-20-30', 155);
    const shared = await ended('10-20-30', `155?moves=${formatMove(line[0])}`, line.slice(1), 'You won!');
    const tab = await ended('10-20-30', 155, line, 'ten times in 35 years');
    expect([shared.result.value.tone, tab.result.value.tone]).toEqual(['good', 'grand']);
  });

  test('can be put aside and brought back', async () => {
    const tab = await ended('twelves', 1, win, 'first win');
    const seen = [0, 1].map(() => {
      tab.toggleResult();
      return tab.isResultUp.value;
    });
    expect(seen).toEqual([false, true]);
  });
});

describe('giving up', () => {
  test('is a loss that outlasts a reload and a backup, and a later win has help', async () => {
    const first = await openTab('#/twelves/1');
    first.playAll(win.slice(0, 3));
    first.undo();
    first.mode.value.giveUp();
    const tab = await openTab('#/twelves/1');
    tab.playAll(win.slice(2, 3));
    expect([tab.status.value, tab.at()]).toEqual(['lost', 2]);
    const backup = JSON.parse(await (await tab.makeBackup()).file.text());
    expect([backup.results, backup.setAside]).toMatchObject([
      [{ outcome: 'lost', gaveUp: true, score: 4 }],
      [],
    ]);
    await tab.press('Go on playing');
    tab.playAll(win.slice(2));
    expect(await tab.loadResults()).toEqual([expect.not.objectContaining({ gaveUp: true })]);
    expect(await tab.loadResults()).toMatchObject([{ outcome: 'won', helped: true }]);
  });

  test('is offered in Traditional play when the hand is empty, and shows the trio', async () => {
    const tab = await openTab('#/10-20-30/2');
    tab.changeSettings({ help: 'traditional' });
    tab.playAll(deals(31));
    expect(tab.prompt.value.text).toBe('The hand is empty. Only a trio can refill it.');
    const [open] = tab.table.value.game.dueTrios(tab.position.value);
    await tab.press('I see nothing');
    expect([tab.status.value, tab.words()]).toEqual([
      'lost',
      expect.stringContaining('You could have taken'),
    ]);
    await tab.press('Show me');
    expect([tab.status.value, [...tab.marks.value.keys()]]).toEqual(['playing', open]);
  });

  test('is not needed in Guided play, which names the pile', async () => {
    const line = plainLine('10-20-30', 22);
    const at = positionsOf('10-20-30', 22, line).findIndex(({ hand }) => hand.length === 0);
    const tab = await ended('10-20-30', 22, line.slice(0, at), /The hand is empty, but pile \d has a trio/);
    expect(tab.prompt.value.text).toContain(`pile ${tab.position.value.visited + 1}`);
  });

  test('is offered in Pyramid exactly when every card is seen and nothing more can be taken', async () => {
    const line = plainLine('pyramid', 2);
    const tab = await openTab('#/pyramid/2');
    const offered = line.map((move) => {
      const isOffered = tab.prompt.value.actions?.[0].label === 'End the game';
      tab.attempt(move);
      return isOffered;
    });
    const lastTake = line.findLastIndex((move) => typeof move !== 'string');
    expect(lastTake).toBeLessThan(line.length - 1);
    expect(offered).toEqual(line.map((_, at) => at > lastTake));
  });
});

describe('Finish', () => {
  test.each(['twelves', 'fourteen', 'fifteens'])('agrees with trying every line in %s', (id) => {
    const game = gameOf(id);
    const known = new Map();
    const allWin = (at) => {
      const key = game.key(at);
      if (!known.has(key)) {
        const moves = game.moves(at);
        known.set(
          key,
          moves.length > 0 ? moves.every((move) => allWin(game.apply(at, move))) : game.status(at) === 'won',
        );
      }
      return known.get(key);
    };
    const answers = new Set();
    for (const deal of [1, 2, 3, 4, 5, 312]) {
      for (const at of positionsOf(id, deal, winningLine(id, deal)).slice(id === 'fifteens' ? -4 : -7, -1)) {
        const isSure = runToEnd(everyWayWins(game, at, (each) => game.moves(each)));
        expect(isSure).toBe(allWin(at) && game.view(at).unseen.length < 2);
        answers.add(isSure);
      }
    }
    expect(answers.size).toBe(2);
  });

  test('gives away nothing of unseen cards, even where no choice can lose', async () => {
    const tab = await openTab('#/elevens/3');
    const line = winningLine('elevens', 3);
    tab.playAll(line.slice(0, -8));
    expect(tab.words()).not.toContain('Every way');
    tab.playAll(line.slice(-8, -2));
    expect(tab.words()).toContain('Every way from here wins.');
  });

  test('plays the game out as a clean win, and one Undo takes it back', async () => {
    const tab = await openTab('#/twelves/1');
    tab.playAll(win.slice(0, 22));
    await tab.press('Finish');
    while (tab.isRunning()) tab.mode.value.automaticStep().take();
    expect(await tab.loadResults()).toMatchObject([{ outcome: 'won', helped: false }]);
    tab.undo();
    expect([tab.at(), tab.reply.value.text]).toEqual([22, expect.stringContaining('Undo went back 4 moves')]);
  });
});

describe('Undo', () => {
  test('takes back Restart, after a reload too, and New game, at no cost to a clean win', async () => {
    const first = await openTab('#/twelves/1');
    first.playAll(win.slice(0, 5));
    first.restart();
    first.restart();
    const tab = await openTab('#/twelves/1');
    expect([tab.at(), tab.canUndo()]).toEqual([0, true]);
    tab.undo();
    await tab.newGame();
    await tab.newGame();
    tab.undo();
    await vi.waitFor(() => expect([tab.mode.value.link, tab.at()]).toEqual(['#/twelves/1', 5]));
    tab.playAll(win.slice(5));
    expect(await tab.loadResults()).toMatchObject([{ outcome: 'won', helped: false }]);
  });

  test('does not excuse a restart that was played on from, or leave a game that was begun', async () => {
    const tab = await openTab('#/twelves/1');
    tab.playAll(win.slice(0, 5));
    tab.restart();
    tab.playAll(win);
    expect(await tab.loadResults()).toMatchObject([{ helped: true }]);
    await tab.newGame();
    tab.attempt(tab.table.value.game.moves(tab.position.value)[0]);
    tab.undo();
    expect(tab.canUndo()).toBe(false);
  });
});

test('a quicker pace is suggested once, after three trios', async () => {
  const line = plainLine('10-20-30', 27);
  const third = [...line.keys()].filter((at) => line[at] !== 'deal')[2];
  const tab = await openTab('#/10-20-30/27');
  tab.playAll(line.slice(0, third));
  expect(tab.words()).not.toContain('can turn the cards');
  tab.attempt(line[third]);
  expect((await openTab('#/10-20-30/27')).words()).not.toContain('can turn the cards');
  await tab.press('Go quicker');
  expect(tab.settings.value.pace).toBe('until-trio');
});
