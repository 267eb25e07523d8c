import { readFileSync, writeFileSync } from 'node:fs';
import type { Tally } from '../../src/odds/tally.js';

export interface Measurement extends Tally {
  /** How many of the wins took no trios, one trio, and so on. */
  readonly winsByTrios?: readonly number[];
}

export interface Figure extends Measurement {
  readonly range: string;
}

type ByGameAndName = Record<string, Record<string, Figure>>;

export interface Figures {
  /** By game, then by player. */
  readonly games: ByGameAndName;
  readonly studies: ByGameAndName;
  /** What people have said of their own play. It is entered by hand, and no job measures it. */
  readonly reported: Record<string, Record<string, Report>>;
}

interface Report {
  readonly games: number;
  readonly leastPercent: number;
  readonly mostPercent: number;
  readonly meanScore: number;
}

/** One figure, and how to measure it. */
export interface Job {
  readonly section: 'games' | 'studies';
  readonly game: string;
  readonly name: string;
  readonly range: string;
  measure(range: string): Measurement;
}

export const FIGURES_FILE = 'src/odds/published.json';

export const readFigures = (): Figures => ({
  studies: {},
  ...JSON.parse(readFileSync(FIGURES_FILE, 'utf8')),
});

export function storeFigure({ section, game, name, range }: Job, measured: Measurement): void {
  const figures = readFigures();
  figures[section][game] = { ...figures[section][game], [name]: { range, ...measured } };
  writeFileSync(FIGURES_FILE, `${JSON.stringify(figures, null, 2)}\n`);
}
