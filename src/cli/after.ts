import { Option } from 'commander';
import { counted } from '../cards/words.js';
import type { Game, Position, Start } from '../games/game.js';
import { parseMoves } from '../games/move.js';
import { openingOf, playChecked } from '../play/record.js';

export interface AfterOptions {
  readonly after?: string;
}

/** The moves of `--after`. */
export interface Opening {
  /** `, after 3 moves`, to follow a deal's title. */
  readonly words: string;
  /** Throws if a move is illegal in this deal. */
  play(game: Game, start: Start): Position;
}

export function afterOption(): Option {
  return new Option('--after <moves>', 'play these moves first, separated by spaces or commas');
}

export function openingAfter({ after = '' }: AfterOptions): Opening {
  const moves = parseMoves(after);
  return {
    words: moves.length > 0 ? `, after ${counted(moves.length, 'move')}` : '',
    play: (game, start) =>
      moves.reduce<Position>(
        (position, move, index) => playChecked(game, position, move, index + 1),
        openingOf(game, start),
      ),
  };
}
