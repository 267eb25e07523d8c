import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { withLastCardKnown } from '../../games/filling.js';
import type { Game, Position, Start } from '../../games/game.js';
import { parseGivenMoves, playGiven } from '../../play/given-moves.js';
import { openingOf } from '../../play/record.js';
import { badOption } from '../../util/errors.js';
import { counted } from '../../util/words.js';
import { note } from '../output/streams.js';
import { type DealSource, dealSource, type SourceOptions } from './deals.js';
import { readWhole } from './files.js';

export interface PositionOptions extends SourceOptions {
  /** True if the position is in `--file`. */
  readonly position?: string | true;
  readonly after?: string;
}

export const addPositionOptions = (command: Command): Command =>
  command
    .option(
      '--position [text]',
      'start from a game under way: its labelled parts, a path, or - for standard input',
    )
    .option('--after <moves>', 'play these moves first, separated by spaces or commas');

export async function dealsOrPosition(
  game: Game,
  deals: string | undefined,
  options: PositionOptions,
): Promise<DealSource<Start>> {
  const { position, file } = options;
  if (position === undefined && file === undefined) return dealSource(game, deals, options);
  // The reader takes longer to load than most numbered deals take to solve.
  const { startOf } = await import('../../games/told-start.js');
  if (position === undefined) return dealSource(game, deals, options, (deck) => startOf(game, { deck }));
  const given = position === true ? file : position;
  if (given === undefined || deals !== undefined || (position !== true && file !== undefined)) {
    throw badOption('Give --position its text or its file, and no other deal.');
  }
  const { looksLikeCards, readPosition } = await import('../../reading/read-position.js');
  const { readingWithLinks } = await import('../../links/link-reading.js');
  const isText = position !== true && looksLikeCards(given) && !existsSync(given);
  const read = readPosition(isText ? given : await readWhole(given), readingWithLinks(game));
  const start = startOf(game, { written: read.position });
  read.notes.forEach(note);
  const deal = { name: '1', origin: 'The position', start };
  return { kind: 'position', deals: [deal].values() };
}

/** The moves of `--after`. */
export interface Opening {
  /** `, after 3 moves`, to follow a deal's title. */
  readonly words: string;
  /** Throws if a move is illegal in this deal. */
  play(game: Game, start: Start): Position;
}

export function openingAfter({ after = '' }: PositionOptions): Opening {
  const moves = parseGivenMoves(after);
  return {
    words: moves.length > 0 ? `, after ${counted(moves.length, 'move')}` : '',
    play: (game, start) => playGiven(game, withLastCardKnown(game, openingOf(game, start)), moves).position,
  };
}
