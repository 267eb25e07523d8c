import { readFileSync, writeFileSync } from 'node:fs';
import { parseRange } from '../../src/cards/deals.js';
import { addTallies, NO_DEALS, type Tally } from '../../src/odds/tally.js';

export interface Measurement extends Tally {
  /** How many of the wins took no trios, one trio, and so on. */
  readonly winsByTrios?: readonly number[];
  /** How many checks a stage of the method made, in all the deals. */
  readonly checks?: number;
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
  /** A job of hours is stored after every so many deals, and goes on from there. Its range starts at 1. */
  readonly stride?: number;
  measure(range: string): Measurement;
}

export const FIGURES_FILE = 'src/odds/published.json';

export const readFigures = (): Figures => ({
  studies: {},
  ...JSON.parse(readFileSync(FIGURES_FILE, 'utf8')),
});

export function storeFigure({ section, game, name }: Job, figure: Figure): void {
  const figures = readFigures();
  figures[section][game] = { ...figures[section][game], [name]: figure };
  writeFileSync(FIGURES_FILE, `${JSON.stringify(figures, null, 2)}\n`);
}

/** The job's figure as it grows, from nothing or from one that was stored on the way. */
export function* measureInStrides(job: Job, stored?: Figure): Generator<Figure> {
  const { range, stride, measure } = job;
  if (!stride) return yield { range, ...measure(range) };
  const { last } = parseRange(range);
  let tally: Tally = stored && stored.deals <= last ? stored : NO_DEALS;
  while (tally.deals < last) {
    tally = addTallies(tally, measure(`${tally.deals + 1}-${Math.min(tally.deals + stride, last)}`));
    yield { range: `1-${tally.deals}`, ...tally };
  }
}
