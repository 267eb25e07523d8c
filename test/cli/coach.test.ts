import { expect, test } from 'vitest';
import { knownAnswers } from '../support/vectors.js';
import { addend, linesOf, recordsOf } from './addend.js';

const recordOf = async (args: string) => recordsOf(await addend(`${args} --json`))[0];
const movesOf = async (args: string) => (await recordOf(args)).moves ?? [];

test('a hint is the method’s move where that is safe, and null once the game is over', async () => {
  const moves = await movesOf('solve twelves 1');
  expect(await recordOf('hint twelves 1')).toMatchObject({
    game: 'twelves',
    deal: '1',
    move: '4D+8D',
    verdict: 'winnable',
  });
  expect((await addend('hint twelves 1')).stdout).toContain('This uncovers 9♥ and 2♦');
  expect((await recordOf(`hint twelves 1 --after ${moves}`)).move).toBeNull();
});

test('a hint gives a verdict on unseen cards only with --peek', async () => {
  expect(await recordOf('hint 10-20-30 2')).toMatchObject({ move: 'deal', verdict: null });
  expect(await recordOf('hint 10-20-30 2 --peek')).toMatchObject({ move: 'deal', verdict: 'unwinnable' });
});

test('a fair hint gives the chance of each choice', async () => {
  const args = 'hint 10-20-30 20 --after deal,deal';
  const choice = { move: expect.any(String), chance: expect.any(Number) };
  expect(await recordOf(args)).toMatchObject({ verdict: null, chances: [choice, choice] });
  expect((await addend(args)).stdout).toMatch(/\w\w\+\w\w\+\w\w {2}about \d+%/);
});

test('a hint in a lost deal names the best score', async () => {
  expect((await addend('hint twelves 9')).stdout).toContain('the best score, 48 cards');
});

test('review finds the losing move, and its better move keeps the win', async () => {
  const moves = await movesOf('auto twelves 1 --player random');
  const found = JSON.parse((await addend(`review twelves 1 --json --moves ${moves}`)).stdout);
  expect(found).toMatchObject({ status: 'lost', outlook: 'no-longer', blame: 'mistake' });
  const before = moves.slice(0, found.losingMove - 1);
  expect((await recordOf(`solve twelves 1 --after ${[...before, found.better]}`)).verdict).toBe('winnable');
  expect((await recordOf(`solve twelves 1 --after ${[...before, moves[before.length]]}`)).verdict).toBe(
    'unwinnable',
  );
  expect((await addend(`review twelves 1 --moves ${moves}`)).stdout).toContain(`Move ${found.losingMove}, `);
});

test('review lists the tight spots of a game with no hidden card, and owns up to any that it could not judge', async () => {
  const asked = 'review twelves 1 --moves 4D+8D,4C+8C,TC+2S,9H+3S,TD+2D,QS+KC,6C+6S';
  const { tightSpots, losingMove, better, unjudgedMoves } = await recordOf(asked);
  expect(tightSpots.map(({ kept }) => kept)).toEqual([true, true, false]);
  expect([tightSpots[2], unjudgedMoves]).toEqual([
    { at: losingMove, safe: [better], kept: false },
    undefined,
  ]);
  expect((await addend(asked)).stdout).toContain('You got through 2 of 3 tight spots.');
  expect((await recordOf(`${asked} --budget 1`)).unjudgedMoves).toBeGreaterThan(0);
  expect((await addend(`${asked} --budget 1`)).stdout).not.toContain('no tight spot');
  expect(await recordOf('review pyramid 1 --moves deal')).not.toHaveProperty('tightSpots');
});

test('review blames no move in a deal that never could be won', async () => {
  expect(await recordOf('review 10-20-30 2 --moves deal')).toMatchObject({
    status: 'playing',
    losingMove: null,
    better: null,
    outlook: 'never',
    blame: null,
  });
});

test('auto plays by habit to the known answers', async () => {
  const records = recordsOf(await addend('auto 10-20-30 1-60 --player habit --json'));
  expect(
    records.map(({ outcome, cardsDealt }) => (outcome === 'endless' ? outcome : `${outcome} ${cardsDealt}`)),
  ).toEqual(
    knownAnswers('10-20-30:habit')
      .slice(0, 60)
      .map(({ answer }) => answer),
  );
});

test.each([
  [
    '10-20-30',
    'game,deal,outcome,score,cardsDealt,moves,unsettled,error',
    /^10-20-30,1,won,7,\d+,[\w+ ]+,,$/,
  ],
  ['twelves', 'game,deal,outcome,score,moves,unsettled,error', /^twelves,1,won,52,[\w+ ]+,,$/],
])('auto %s --csv has the columns of its game', async (id, header, row) => {
  expect(linesOf((await addend(`auto ${id} 1 --player perfect --csv`)).stdout)).toEqual([
    header,
    expect.stringMatching(row),
  ]);
});

test('a loss past the budget is marked as proving nothing', async () => {
  expect(await recordOf('auto 10-20-30 1 --player perfect --budget 1')).toMatchObject({
    outcome: 'lost',
    unsettled: true,
  });
});

test('solve says why a deal is impossible', async () => {
  const { reason, blocking } = await recordOf('solve twelves 9');
  expect(reason).toContain('pairs cross');
  expect(blocking).toContain('JS');
  expect((await addend('solve twelves 9')).stdout.replace(/\s+/g, ' ')).toContain(reason);
});
