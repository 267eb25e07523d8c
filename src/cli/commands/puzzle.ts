import { Command } from 'commander';
import { numberedDeck } from '../../cards/deals.js';
import { findPuzzle, type Puzzle } from '../../coach/puzzle.js';
import { createExpert } from '../../games/experts.js';
import type { Game, Position } from '../../games/game.js';
import { moveLabel } from '../../games/move.js';
import { LAST_PUZZLE, PUZZLE_LEVELS } from '../../games/puzzle-levels.js';
import { puzzleData } from '../../library/notation.js';
import { badOption, quote } from '../../util/errors.js';
import { counted, grouped } from '../../util/words.js';
import { loadEntry } from '../input/game.js';
import { addExamples, GAME_HELP, wholeNumberOption } from '../options.js';
import { zoneLines } from '../output/cards.js';
import { print, runYielding } from '../output/streams.js';
import { paragraph, style } from '../output/style.js';

interface PuzzleOptions {
  readonly level: number;
  readonly answer?: boolean;
  readonly json?: boolean;
}

export function puzzleCommand(): Command {
  const levelHelp = 'the kinds of pair in the hardest proof: 1, 2 or 3';
  const command = new Command('puzzle')
    .description('set a puzzle: find the move that keeps the win')
    .argument('<game>', `${GAME_HELP}; a game of open columns`)
    .argument('<numbers>', 'a puzzle such as 17, or a range such as 1-20')
    .addOption(wholeNumberOption('--level <n>', levelHelp, 1, PUZZLE_LEVELS.length).default(1))
    .option('--answer', 'show the answer, and why each other move loses')
    .option('--json', 'print one JSON object a puzzle, with its answer')
    .action(showPuzzles);
  return addExamples(command, [
    ['addend puzzle twelves 1', 'one to solve'],
    ['addend puzzle twelves 1 --answer', 'its answer, with proofs'],
    ['addend puzzle fourteen 1-20 --level 3 --json', 'twenty hard ones, for a program'],
  ]);
}

async function showPuzzles(gameId: string, numbers: string, options: PuzzleOptions): Promise<void> {
  const entry = await loadEntry(gameId);
  const [first, last] = parseNumbers(numbers);
  const expert = createExpert(entry.rules);
  for (let number = first; number <= last; number++) {
    const puzzle = await runYielding(findPuzzle(expert, options.level, number));
    if (options.json) {
      print(JSON.stringify({ game: entry.id, ...puzzleData(puzzle) }));
      continue;
    }
    if (number > first) print('');
    print(question(entry.name, expert.game, puzzle).join('\n'));
    print(options.answer ? answer(puzzle).join('\n') : style.dim('  Add --answer to see which, and why.'));
  }
}

function parseNumbers(text: string): [first: number, last: number] {
  const match = /^(\d+)(?:-(\d+))?$/.exec(text.trim());
  const first = Number(match?.[1]);
  const last = Number(match?.[2] ?? first);
  if (first >= 1 && first <= last && last <= LAST_PUZZLE) return [first, last];
  throw badOption(
    `${quote(text)} is not a puzzle. Give a number from 1 to ${grouped(LAST_PUZZLE)}, or a rising range such as 1-20.`,
  );
}

function question(name: string, game: Game, { level, number, deal, after }: Puzzle): string[] {
  const opening = game.start(numberedDeck('', deal));
  const position = after.reduce<Position>((before, move) => game.apply(before, move), opening);
  const moves = game.moves(position).map(moveLabel).join(', ');
  return [
    style.bold(
      `# ${name}, level ${level}, puzzle ${number}: deal ${deal} after ${counted(after.length, 'move')}`,
    ),
    ...zoneLines(game.view(position)),
    '',
    '  The last card of each line is free. One of these moves keeps the win:',
    `  ${moves}`,
  ];
}

function answer({ safe, fatal }: Puzzle): string[] {
  return [
    '',
    ...safe.map((move) => style.green(`  ${moveLabel(move)} keeps the win.`)),
    ...fatal.flatMap(({ move, reason }) => paragraph(`${moveLabel(move)} loses. ${reason}`)),
  ];
}
