// A user's program for release 2 (commit 07abf0c). It must keep passing as it stands.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import {
  AddendError,
  DeckError,
  daily,
  deal,
  hint,
  listGames,
  odds,
  play,
  puzzle,
  RulesError,
  readDeck,
  readDecks,
  review,
  solve,
  start,
  turnOf,
} from 'addend';

const manifest = createRequire(import.meta.url).resolve('addend/package.json');
const bin = join(dirname(manifest), JSON.parse(readFileSync(manifest, 'utf8')).bin.addend);
const output = (command, input) =>
  execFileSync(process.execPath, [bin, ...command.split(' ')], { input, encoding: 'utf8' });
const json = (command, input) =>
  output(`${command} --json`, input)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Later releases may add fields. */
function has(actual, fields) {
  for (const [name, value] of Object.entries(fields)) assert.deepEqual(actual[name], value, name);
}

const { rules } = listGames().find(({ game }) => game === 'twelves');
assert.deepEqual(readDeck(rules, Buffer.from(deal(1).join(' '))).slice(0, 3), ['3C', 'KS', 'JC']);
assert(readDecks('twelves', deal(1).slice(1).join(' '), null)[0].error instanceof DeckError);
assert.throws(() => start({ ...rules, spares: -1 }, 1), RulesError);
assert.throws(() => daily('twelves', 20261225), AddendError);

const christmas = { date: '2026-12-25', deal: '9855076' };
has(daily('twelves', '2026-12-25'), christmas);

const posed = puzzle('twelves', 1, { level: 2 });
has(posed, { puzzle: 1, level: 2, deal: '1200006', safe: ['3S+9S'] });
has(posed.fatal[0], { move: 'JC+AD', blocking: ['AS', 'JD'] });
const position = play(start('twelves', posed.deal), posed.after);
has(hint(position), { move: '3S+9S', verdict: 'winnable' });
has(review(play(position, 'JC+AD')), { losingMove: 15, better: '3S+9S' });

const shortest = solve(start('10-20-30', 27), { shortest: true });
assert.deepEqual([shortest.verdict, shortest.shortest, shortest.moves.length], ['winnable', true, 171]);
has(solve(start('pyramid', 1), { budget: 1 }), { verdict: 'unknown', limit: 'positions' });
has(start('pyramid', 1).view, { pass: 1, remembered: [] });

const turn = turnOf(start('10-20-30', 1));
has(turn.view, { faceDown: 31, remembered: [], next: 0 });
has(turn.rules, { piles: 7, totals: [10, 20, 30] });
assert.deepEqual(Object.keys(turn).sort(), ['legalMoves', 'moves', 'view']);
has(turn.sample().play('deal'), { moves: ['deal'], status: 'playing', score: 0 });

const anyMove = ({ legalMoves, random }) => legalMoves[Math.floor(random() * legalMoves.length)];
has(odds('twelves', '1-50', { player: anyMove }), { player: 'custom', totalScore: 1060 });
has(odds('twelves', '1-50', { player: 'even' }), { won: 4, meanScore: 30 });
const broken = () => JSON.parse('');
assert.throws(() => odds('twelves', 'ms6', { player: broken }), {
  name: 'SyntaxError',
  playedAt: { deal: 'ms6', move: 1 },
});

has(json('daily twelves 2026-12-25')[0], { game: 'twelves', ...christmas });
has(json('puzzle twelves 1 --level 2')[0], { game: 'twelves', ...posed });
has(json('solve 10-20-30 27 --shortest')[0], { deal: '27', verdict: 'winnable', shortest: true });
has(json('solve twelves --position -', 'Column 1: 4C 8C')[0], { verdict: 'unwinnable' });
assert.match(
  output('auto 10-20-30 1 --player habit --csv'),
  /^game,deal,outcome,score,cardsDealt,.*\n10-20-30,1,lost,3,208,/,
);
has(json('odds twelves 1-50 --player even --set spares=3')[0], { won: 5, meanScore: 27.36 });
const [three, four] = json('odds twelves 1-50 --player even --vary spares=3,4 --distribution score');
assert.deepEqual([three.rules.spares, three.won, four.rules.spares, four.won], [3, 5, 4, 4]);
const { of, values, deals, won } = four.distribution;
assert.deepEqual([of, values.at(-1), deals.at(-1), won.at(-1)], ['score', 52, 4, 4]);
const [compared] = json('compare twelves 1-50 --player perfect --player even');
has(compared, { onlyFirst: 31, onlySecond: 0, difference: 0.62, finding: 'first' });
has(compared.first, { player: 'perfect', won: 35 });
has(compared.second, { player: 'even', won: 4 });
assert(compared.low < 0.62 && compared.high > 0.62);
