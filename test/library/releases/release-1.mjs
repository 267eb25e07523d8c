// A user's program for release 1 (commit f2fd849). It must keep passing as it stands.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import {
  AddendError,
  DeckError,
  deal,
  hint,
  listGames,
  odds,
  play,
  RulesError,
  readDeck,
  readDecks,
  review,
  solve,
  start,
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

const { rules, name } = listGames().find(({ game }) => game === 'twelves');
assert.equal(name, 'Twelves');
has(rules, { mechanic: 'columns', columns: 8, spares: 4 });
assert.deepEqual(deal(1).slice(0, 3), ['3C', 'KS', 'JC']);
assert.deepEqual(deal('ms617').slice(0, 3), ['7D', 'AD', '5C']);

const typed = deal(1).join(' ').toLowerCase();
assert.deepEqual(readDeck('twelves', typed), deal(1));
const [good, bad] = readDecks('twelves', `${typed}\n${typed.replace('jc', 'ks')}`);
has(good, { line: 1, deck: deal(1), notes: [] });
assert(bad.error instanceof DeckError);
has(bad.error, { code: 'bad-deck', line: 2, place: 3 });
assert.throws(
  () => start('thirty', 1),
  (error) => error instanceof AddendError && error.code === 'bad-game',
);
assert.throws(
  () => start({ ...rules, spares: -1 }, 1),
  (error) => error instanceof RulesError && error.field === 'spares',
);

const table = start('twelves', 1);
has(table, { rules, deck: deal(1), status: 'playing', score: 0, moves: [] });
assert.deepEqual(table.view.zones[0], { name: 'Column 1', cards: ['3C', 'JH', '5H', '4H', 'AD', '4C'] });
has(start('10-20-30', 1).view, { faceDown: 31 });

// A table's lists are the caller's own.
assert.deepEqual(table.legalMoves.sort().slice(0, 4), ['4C+8C', '4C+8D', '4C+8S', '4D+8D']);
assert.equal(table.view.zones[0].cards.pop(), '4C');
table.view.zones.reverse();
table.view.unseen.push('AS');
table.deck.sort();
table.moves.push('deal');
table.rules.spares = 0;

const solution = solve(table);
assert.equal(solution.verdict, 'winnable');
has(play(table, solution.moves), { status: 'won', score: 52, legalMoves: [] });
const mistake = ['4D+8D', '4C+8C', 'TC+2S', '9H+3S', 'TD+2D', 'QS+KC', '6C+6S'];
const lost = JSON.parse(JSON.stringify(play(table, mistake)));
has(solve(lost), { verdict: 'unwinnable', blocking: ['6H', '6D'] });
has(review(lost), { status: 'playing', losingMove: 7, outlook: 'no-longer', blame: 'mistake' });
has(hint(start('10-20-30', 20)), { move: 'deal', verdict: null });
has(hint(start('10-20-30', 27), { peek: true }), { move: 'deal', verdict: 'winnable' });

const habit = {
  player: 'habit',
  ranges: ['1-100'],
  deals: 100,
  won: 3,
  unknown: 0,
  rate: 0.03,
  meanScore: 1.98,
};
has(odds('10-20-30', '1-100', { player: 'habit' }), habit);
function alphabetical(turn) {
  turn.moves = turn.moves.slice(-1);
  turn.rules = rules;
  delete turn.view;
  return turn.legalMoves.sort()[0];
}
has(odds('twelves', '1-50', { player: alphabetical }), { player: 'custom', totalScore: 1232 });

has(json('games twelves')[0], { game: 'twelves', name: 'Twelves', rules });
has(json('deal twelves 1')[0], { game: 'twelves', deal: '1', deck: deal(1) });
const [solved] = json('solve twelves --file -', typed);
has(solved, { deal: '1', verdict: 'winnable' });
assert.equal(play(table, solved.moves).status, 'won');
has(json('hint 10-20-30 27 --peek')[0], { deal: '27', move: 'deal' });
const [reviewed] = json(`review twelves 1 --moves ${mistake}`);
has(reviewed, { status: 'playing', losingMove: 7 });
assert.equal(solve(play(table, [...mistake.slice(0, 6), reviewed.better])).verdict, 'winnable');
has(json('auto 10-20-30 1 --player habit')[0], { outcome: 'lost', score: 3, cardsDealt: 208 });
const halves = ['1-50', '51-100'].map((range) => output(`odds 10-20-30 ${range} --player habit --json`));
const [merged] = json('merge -', halves.join(''));
has(merged, habit);
assert.deepEqual([merged.low.toFixed(4), merged.high.toFixed(4)], ['0.0103', '0.0845']);
