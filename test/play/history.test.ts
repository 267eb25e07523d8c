import { describe, expect, test } from 'vitest';
import { createGame } from '../../src/games/mechanics.js';
import { currentPosition, historyOf, movesPlayed, redone, undone, withStep } from '../../src/play/history.js';
import { replay } from '../../src/play/record.js';
import { forRandomDeals } from '../support/properties.js';
import { playAtRandom } from '../support/random-play.js';
import { RULE_SETS } from '../support/rule-sets.js';

const SLIPS = 5;

describe.each(RULE_SETS)('$id', ({ rules }) => {
  const game = createGame(rules);
  /** As text, so that a later change to the position could not change the copy too. */
  const snapshot = (position) =>
    JSON.stringify([game.key(position), game.view(position), game.status(position), game.moves(position)]);

  test('undo restores each decision exactly, and redo returns to the end', () => {
    forRandomDeals(20, (deck, random) => {
      let history = historyOf(game, game.start(deck));
      const decisions = [];
      for (const [index, move] of playAtRandom(game, deck, random, SLIPS).moves.entries()) {
        const automatic = index > 0 && random.below(2) === 0;
        if (!automatic) decisions.push(snapshot(currentPosition(history)));
        history = withStep(game, history, { move, automatic });
      }
      const end = snapshot(currentPosition(history));
      for (const decision of decisions.toReversed()) {
        history = undone(history);
        expect(snapshot(currentPosition(history))).toBe(decision);
      }
      expect(undone(history).at).toBe(0);
      for (const decision of decisions) {
        expect(snapshot(currentPosition(history))).toBe(decision);
        history = redone(history);
      }
      expect(snapshot(currentPosition(redone(history)))).toBe(end);
    });
  });

  test('moves that were undone leave no trace on the moves that replace them', () => {
    forRandomDeals(20, (deck, random) => {
      let history = historyOf(game, game.start(deck));
      for (let turn = 0; turn < 150; turn++) {
        const moves = game.moves(currentPosition(history));
        const takesBack = moves.length === 0 || random.below(3) === 0;
        history = takesBack
          ? undone(history)
          : withStep(game, history, { move: random.pick(moves), automatic: false });
      }
      const direct = replay(game, { deck }, movesPlayed(history));
      expect(history.positions.slice(0, direct.length).map(snapshot)).toEqual(direct.map(snapshot));
    });
  });
});
