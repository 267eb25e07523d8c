import type { Command } from 'commander';
import { cardCode, type Deck } from '../../cards/card.js';
import { createGame } from '../../games/mechanics.js';
import type { Task } from '../../util/task.js';
import { dealSource } from '../input/deals.js';
import { loadEntry } from '../input/game.js';
import { addExamples, type PerDealOptions, perDealCommand } from '../options.js';
import { answerDeals } from '../output/answers.js';
import { layoutLines } from '../output/cards.js';
import { style } from '../output/style.js';

export function dealCommand(): Command {
  const command = perDealCommand('deal').description('show the layout of a deal').action(showDeals);
  return addExamples(command, [
    ['addend deal twelves 17', 'one layout'],
    ['addend deal 10-20-30 ms617', 'a Microsoft FreeCell shuffle'],
    ['addend deal twelves 1-100 --json', 'a hundred decks, for a program'],
  ]);
}

async function showDeals(gameId: string, deals: string | undefined, options: PerDealOptions): Promise<void> {
  const entry = await loadEntry(gameId);
  const game = createGame(entry.rules);
  const source = dealSource(game, deals, options);
  const request = { entry, kind: source.kind, options };
  await answerDeals(source, request, {
    *answer({ deck }): Task<Deck> {
      yield;
      return deck;
    },
    fields: (deck) => ({ deck: deck.map(cardCode) }),
    lines: (deck, title) => [style.bold(`# ${title}`), ...layoutLines(game.shape, deck)],
    spaced: true,
  });
}
