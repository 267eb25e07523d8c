import { describe, expect, test } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.js';
import { checkRules } from '../../src/games/house/house-rules.js';
import { createGame } from '../../src/games/mechanics.js';
import { cardsOf, formatMove, parseMoves, sameMove } from '../../src/games/move.js';
import { replay } from '../../src/play/record.js';
import { indexes } from '../../src/util/lists.js';
import { Random } from '../../src/util/random.js';
import { forRandomDeals } from '../support/properties.js';
import { playAtRandom } from '../support/random-play.js';
import { RULE_SETS } from '../support/rule-sets.js';

const SLIPS = 5;
const inOrder = (cards) => cards.toSorted((a, b) => a - b);
const isLegal = ({ kind }) => kind === 'move' || kind === 'miss';

describe.each(RULE_SETS)('$id', ({ rules }) => {
  const game = createGame(rules);

  /** A few positions of a random game, the last among them. */
  function somePositions(deck, random) {
    const { positions } = playAtRandom(game, deck, random, SLIPS);
    return [...indexes(8).map(() => random.pick(positions)), positions.at(-1)];
  }

  test('the rules, saved as JSON and read as house rules, make the same game', () => {
    const copy = createGame(checkRules(JSON.parse(JSON.stringify(game.rules))));
    const facts = (each, position) => ({
      zones: each.view(position).zones,
      moves: each.moves(position).map(formatMove).sort(),
      status: each.status(position),
      score: each.score(position),
    });
    expect(game.rules).toStrictEqual(rules);
    forRandomDeals(2, (deck, random) => {
      const { positions, moves } = playAtRandom(game, deck, random, SLIPS);
      expect(replay(copy, { deck }, moves).map((position) => facts(copy, position))).toEqual(
        positions.map((position) => facts(game, position)),
      );
    });
  });

  test('there are 52 distinct cards at every step', () => {
    forRandomDeals(15, (deck, random) => {
      const { positions, moves } = playAtRandom(game, deck, random, SLIPS);
      for (const [step, position] of positions.entries()) {
        const { zones, faceDown } = game.view(position);
        const rest = position.hand ?? position.stock ?? [];
        const gone = rules.mechanic === 'trios' && !rules.taken ? [] : moves.slice(0, step).flatMap(cardsOf);
        const all = [...zones.flatMap((zone) => zone.cards), ...rest.slice(rest.length - faceDown), ...gone];
        expect(inOrder(all).join()).toBe(ORDERED_DECK.join());
      }
    });
  });

  test('a game has legal moves until it is over, and none after', () => {
    forRandomDeals(15, (deck, random) => {
      for (const position of playAtRandom(game, deck, random, SLIPS).positions) {
        expect(game.moves(position).length > 0).toBe(game.status(position) === 'playing');
      }
    });
  });

  test('judge accepts exactly the legal moves', () => {
    forRandomDeals(12, (deck, random) => {
      for (const position of somePositions(deck, random)) {
        const moves = game.moves(position);
        const pool = [...game.view(position).inPlay, random.pick(deck)];
        const selections = indexes(40).map(() => indexes(random.below(5)).map(() => random.pick(pool)));
        const reordered = moves.map((move) => (typeof move === 'string' ? move : random.shuffle([...move])));
        const misjudged = ['deal', 'redeal', ...reordered, ...selections].filter(
          (attempt) =>
            isLegal(game.judge(position, attempt)) !== moves.some((move) => sameMove(move, attempt)),
        );
        expect(misjudged.map(formatMove)).toEqual([]);
      }
    });
  });

  test('the cards of a legal move can be selected one by one', () => {
    forRandomDeals(12, (deck, random) => {
      for (const position of somePositions(deck, random)) {
        for (const move of random.shuffle(game.moves(position)).slice(0, 8)) {
          const cards = random.shuffle([...cardsOf(move)]);
          expect(game.view(position).inPlay).toEqual(expect.arrayContaining(cards));
          for (const count of indexes(cards.length)) {
            expect(game.judge(position, cards.slice(0, count)).kind).toBe('partial');
          }
        }
      }
    });
  });

  test('a sample fits its view', () => {
    forRandomDeals(12, (deck, random) => {
      for (const position of somePositions(deck, random)) {
        const view = game.view(position);
        const sample = game.sample(view, random);
        expect(game.view(sample)).toEqual(view);
        if (view.unseen.length === 0) expect(game.key(sample)).toBe(game.key(position));
      }
    });
  });

  test('a view tells nothing of where the unseen cards lie', () => {
    forRandomDeals(12, (deck, random) => {
      const { positions, moves } = playAtRandom(game, deck, random, SLIPS);
      const step = random.below(Math.min(positions.length, 30));
      const view = game.view(positions[step]);
      const shuffled = new Random(step).shuffle([...view.unseen]);
      const twin = deck.map((card) => (view.unseen.includes(card) ? shuffled.pop() : card));
      expect(game.view(replay(game, { deck: twin }, moves.slice(0, step)).at(-1))).toEqual(view);
    });
  });

  test('a game written in the notation replays', () => {
    forRandomDeals(10, (deck, random) => {
      const { positions, moves } = playAtRandom(game, deck, random, SLIPS);
      const again = replay(game, { deck }, parseMoves(moves.map(formatMove).join(' ')));
      expect(game.view(again.at(-1))).toEqual(game.view(positions.at(-1)));
    });
  });
});
