import { expect, test } from 'vitest';
import { cardCode } from '../../src/cards/card.js';
import { numberedDeck } from '../../src/cards/deals.js';
import { formatPosition } from '../../src/cards/written-position.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { createGame } from '../../src/games/mechanics.js';
import { formatMove } from '../../src/games/move.js';
import { writePosition } from '../../src/games/told-start.js';
import { Random } from '../../src/util/random.js';
import { playAtRandom } from '../support/random-play.js';
import { addend, linesOf, recordsOf } from './addend.js';

test.each(CATALOGUE)('a position of $id gets the verdict of its game', async ({ id, rules }) => {
  const game = createGame(rules);
  const { moves, positions } = playAtRandom(game, numberedDeck('', 2), new Random(1));
  const played = Math.min(moves.length, 9);
  const text = formatPosition(writePosition(game, positions[played]), false);
  const [typed] = recordsOf(await addend(['solve', id, '--json', '--position', text]));
  const after = moves.slice(0, played).map(formatMove).join();
  const [real] = recordsOf(await addend(['solve', id, '2', '--json', '--after', after]));
  expect(typed.verdict).toBe(real.verdict);
  const [hinted] = recordsOf(await addend(['hint', id, '--json', '--position', text]));
  expect(hinted.verdict).toBe(real.verdict);
});

const GONE =
  'Gone: A A A A 2 2 2 2 3 3 3 4 4 4 4 5 5 5 5 6 6 6 7 7 7 8 8 8 8 9 9 9 9 T T T J J J J Q Q Q Q K K K';
const pyramid = (command, text, ...more) =>
  addend([command, 'pyramid', '--position', `${text}; Pass: 3; ${GONE}`, ...more]);

test.each([
  ['Row 1: K; Row 2: 6 7; Stock: ? ?', { verdict: 'winnable', moves: ['6C+7C', 'KC'] }],
  ['Row 1: 6; Row 2: 7 -; Stock: ? ? ?', { verdict: 'unwinnable' }],
  ['Row 1: 6; Stock: ? ? ? ?', { verdict: 'winnable', partial: true }],
  ['Row 1: 6; Waste: ? ? 3 K', { verdict: 'unwinnable' }],
  ['Row 1: 6; Row 2: 3 -; Waste: ? ? K', { verdict: 'depends', chance: 0.5 }],
  ['Row 1: 6; Row 2: 3 -; Waste: 7 ? K', { verdict: 'winnable', moves: ['KC', '3C+TS', '6C+7C'] }],
])('%s is answered as far as the truth allows', async (text, answer) => {
  expect(recordsOf(await pyramid('solve', text, '--json'))).toMatchObject([answer]);
});

test('people are told what the verdict depends on, and the hint has its chance', async () => {
  const text = 'Row 1: 6; Row 2: 3 -; Waste: ? ? K';
  expect((await pyramid('solve', text)).stdout).toContain(
    'Of the 2 ways in which the unseen cards may lie, 1 can be won.',
  );
  const [hinted] = recordsOf(await pyramid('hint', text, '--json'));
  expect(hinted).toMatchObject({ move: 'KC', verdict: null, chances: [{ chance: expect.closeTo(0.5, 0) }] });
});

test.each([
  ['hint', ['--after', 'K'], 'in play but unseen'],
  ['solve', ['--shortest'], 'needs every card'],
])('%s %j says why it cannot answer', async (command, more, cause) => {
  const { status, stderr } = await pyramid(command, 'Row 1: 6; Row 2: 3 -; Waste: ? ? K', ...more);
  expect([status, linesOf(stderr).at(-1)]).toEqual([2, expect.stringContaining(cause)]);
});

const input = numberedDeck('', 1)
  .map((card, place) => (place < 21 ? cardCode(card) : '??'))
  .join(' ');

test('solve and hint take a deal with unseen cards', async () => {
  const answer = async (command) => recordsOf(await addend(`${command} 10-20-30 --json --file -`, { input }));
  expect(await answer('solve')).toMatchObject([{ verdict: 'depends' }]);
  expect(await answer('hint')).toMatchObject([{ move: 'deal', verdict: null }]);
});

test.each(['deal', 'odds', 'auto --player habit', 'review --moves deal'])(
  '%s needs every card',
  async (command) => {
    const [name, ...more] = command.split(' ');
    const { status, stderr } = await addend([name, '10-20-30', '--file', '-', ...more], { input });
    expect([status, stderr]).toEqual([2, expect.stringContaining('only solve and hint')]);
  },
);
