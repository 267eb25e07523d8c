import { DECK_SIZE, type Deck, ORDERED_DECK } from '../../src/cards/card.js';
import type { Expert } from '../../src/games/expert.js';
import { shortestWin } from '../../src/games/shortest.js';
import { solve } from '../../src/games/solve.js';
import type { TrioGame } from '../../src/games/trios/game.js';
import { pointsOf } from '../../src/games/trios/trio.js';
import { indexes } from '../../src/util/lists.js';
import { runToEnd } from '../../src/util/task.js';
import { counted, grouped } from '../../src/util/words.js';
import { playByHabit } from '../../test/support/habit.js';
import { cards } from '../../test/support/layouts.js';
import { faultInLine } from '../../test/support/winning-line.js';
import { faultsIn, mismatch, type Report, type Trial } from './check.js';
import type { Outside } from './reference.js';

const SOURCES: ReadonlyMap<string, (expert: Expert, outside: Outside) => Report> = new Map([
  ['10-20-30-acm', checkContestDecks],
  ['pyramid', checkPyramidDecks],
]);

export function checkOutsideDecks({ id, expert, outside }: Trial): Report | undefined {
  return outside && SOURCES.get(id)?.(expert, outside);
}

function checkContestDecks(expert: Expert, outside: Outside): Report {
  const files = ['uva246-sample', 'uva246-random'];
  const deals = files.flatMap((file) => {
    const values = outside.lines(`${file}.in`).join(' ').trim().split(/\s+/).map(Number);
    return indexes(Math.floor(values.length / DECK_SIZE)).map((index) => ({
      name: `${index + 1} of ${file}`,
      deck: deckOfValues(values.slice(index * DECK_SIZE, (index + 1) * DECK_SIZE)),
    }));
  });
  const answers = files.flatMap((file) => outside.lines(`${file}.out`)).map(contestAnswer);
  const faults = faultsIn(deals, ({ deck }, index) => {
    const { answer, outcome } = playByHabit(expert.game as TrioGame, deck);
    const { verdict } = runToEnd(solve(expert, expert.game.start(deck)));
    return (
      mismatch(answer, answers[index]) ??
      mismatch(String(expert.playOut?.(deck).outcome), outcome) ??
      mismatch(verdict, outcome === 'won' ? 'winnable' : 'unwinnable')
    );
  });
  return { summary: `${counted(deals.length, 'contest deck')} against their outcomes and counts`, faults };
}

/** The contest gives only values, so any cards of those values will do. */
function deckOfValues(values: readonly number[]): Deck {
  const left = [...ORDERED_DECK];
  return values.map((value) => left.splice(left.map(pointsOf).indexOf(value), 1)[0]);
}

/** The count of a draw is left out: an endless game has no number of cards dealt. */
function contestAnswer(line: string): string {
  const [word, count] = line.split(':').map((part) => part.trim());
  return word === 'Draw' ? 'endless' : `${word === 'Win' ? 'won' : 'lost'} ${count}`;
}

function checkPyramidDecks(expert: Expert, outside: Outside): Report {
  const { game } = expert;
  const deals = outside
    .lines('pyramid-random-decks.txt')
    .map((line, index) => ({ name: String(index + 1), deck: cards(line) }));
  const shortest = outside.lines('pyramid-solution-lengths.txt').map(Number);
  let wins = 0;
  const faults = faultsIn(deals, ({ deck }, index) => {
    const start = game.start(deck);
    const { verdict, moves, isShortest } = runToEnd(shortestWin(expert, start));
    const fault = mismatch(verdict, shortest[index] > 0 ? 'winnable' : 'unwinnable');
    if (fault || verdict !== 'winnable') return fault;
    wins++;
    if (!isShortest) return 'the win is not proved to be the shortest';
    return (
      mismatch(counted(moves.length, 'move'), counted(shortest[index], 'move')) ??
      faultInLine(game, start, moves)
    );
  });
  return {
    summary: `${counted(deals.length, 'published verdict')}, ${grouped(wins)} with the shortest win's length`,
    faults,
  };
}
