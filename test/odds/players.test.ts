import { describe, expect, test } from 'vitest';
import { parseDeal } from '../../src/cards/deals.js';
import { hasSecrets } from '../../src/games/filling.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { createPlayer, playerNames } from '../../src/odds/players.js';
import { firstMiss, replay } from '../../src/play/record.js';
import { runToEnd } from '../../src/util/task.js';
import { EXPERTS, expertOf, opening } from '../support/experts.js';
import { forRandomDeals } from '../support/properties.js';
import { knownAnswers, knownVerdicts } from '../support/vectors.js';

describe.each(EXPERTS)('$id', ({ id, expert }) => {
  const { game } = expert;
  const play = (name: string, deck: readonly number[], by = expert) =>
    runToEnd(createPlayer(by, name).play(deck, DEFAULT_BUDGET));

  test.each(playerNames(expert))('%s plays legally, misses nothing, and repeats exactly', (name) => {
    forRandomDeals(3, (deck) => {
      const { moves, outcome, score } = play(name, deck);
      const positions = replay(game, { deck }, moves);
      const end = positions[moves.length];
      expect(firstMiss(game, positions, moves)).toBeUndefined();
      expect([outcome, score]).toEqual([game.status(end).replace('playing', 'endless'), game.score(end)]);
      expect(play(name, deck, expertOf(id)).moves).toEqual(moves);
    });
  });

  test('perfect wins just the winnable deals', () => {
    for (const { deal, answer } of knownVerdicts(id).slice(0, 40))
      expect(play('perfect', parseDeal(deal).deck).outcome === 'won', deal).toBe(answer === 'winnable');
  });

  test.runIf(knownAnswers(`${id}:habit`).length > 0)('habit gives the known answers', () => {
    for (const { deal, answer } of knownAnswers(`${id}:habit`).slice(0, 120)) {
      const { outcome, end } = play('habit', parseDeal(deal).deck);
      expect(outcome === 'endless' ? outcome : `${outcome} ${expert.counts?.(end).cardsDealt}`, deal).toBe(
        answer,
      );
    }
  });

  test.runIf(hasSecrets(game.view(opening(expert, 1))))(
    'fair plays alike until it has seen a difference',
    () => {
      forRandomDeals(2, (deck) => {
        const swapped = [...deck.slice(0, -2), deck[51], deck[50]];
        const { moves } = play('fair', deck);
        const blind = replay(game, { deck }, moves).filter((position) =>
          hasSecrets(game.view(position)),
        ).length;
        expect(play('fair', swapped).moves.slice(0, blind)).toEqual(moves.slice(0, blind));
      });
    },
  );

  test('"simple" is the game\'s own simple player', () => {
    expect(createPlayer(expert, 'simple').name).toBe(expert.simplePlayer);
  });
});
