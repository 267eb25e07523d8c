import { METHOD_PREAMBLE, METHOD_STEPS, type MethodStepId } from '../../../games/columns/method-steps.js';
import { parseCards } from '../../../games/move.js';
import published from '../../../odds/published.json' with { type: 'json' };
import type { WinCount } from '../../../odds/standings.js';
import type { Example } from '../../shared/rules/presentation.js';
import { oneIn } from '../../ui/formats.js';
import written from './sheets.json' with { type: 'json' };

/*
 * The words are data, under each game's id, so a build that leaves a game out loses its sheet too. They hold no
 * figures: `{name}` stands for the published figure of that name.
 */
const WRITTEN: Readonly<Record<string, WrittenSheet>> = written;

interface WrittenSheet {
  readonly summary: string;
  readonly lead: string;
  /** Pictures for each step of the method, in a game that has one. Its steps come before the other tips. */
  readonly steps?: Readonly<Record<MethodStepId, readonly WrittenPicture[]>>;
  readonly tips: readonly WrittenTip[];
}

interface WrittenTip {
  readonly title: string;
  readonly text: string;
  /** From each row's label to the name of its figure. */
  readonly rates?: Readonly<Record<string, string | undefined>>;
  readonly pictures?: readonly WrittenPicture[];
  readonly trial: Trial;
}

interface WrittenPicture {
  readonly caption: string;
  readonly piles: readonly string[];
  readonly taken: string;
}

/** A button that tries a tip. `kind` names one of the panel's trials, which reads whatever else it needs. */
export interface Trial {
  readonly label: string;
  readonly kind: string;
  readonly step?: MethodStepId;
  readonly link?: string;
  readonly name?: string;
  readonly rules?: object;
}

export interface Sheet {
  readonly lead: string;
  /** How to use the steps of a method. */
  readonly preamble?: string;
  readonly tips: readonly Tip[];
}

export interface Tip {
  readonly title: string;
  readonly text: string;
  /** What a step adds to those before it. */
  readonly worth?: string;
  readonly rates: readonly { readonly label: string; readonly wins: string }[];
  readonly pictures: readonly Example[];
  readonly trial: Trial;
}

type ByGameAndName<Figure> = Readonly<Record<string, Readonly<Record<string, Figure>>>>;

interface Published {
  readonly games: ByGameAndName<WinCount>;
  readonly studies: ByGameAndName<WinCount>;
  readonly reported: ByGameAndName<{ readonly leastPercent: number; readonly mostPercent: number }>;
}

export const sheetSummary = (game: string): string | undefined => WRITTEN[game]?.summary;

export function sheetFor(game: string, figures: Published = published): Sheet | undefined {
  const sheet = WRITTEN[game];
  if (!sheet) return undefined;
  const counts = { ...figures.games[game], ...figures.studies[game] };
  const rateOf = (name: string): number => counts[name].won / counts[name].deals;
  const wins = (name = ''): string => {
    const report = figures.reported[game]?.[name];
    if (report) return `${report.leastPercent} to ${report.mostPercent} games in 100`;
    // A method's figures lie too close together for "1 in 3" to tell them apart.
    return sheet.steps ? `${Math.round(100 * rateOf(name))} games in 100` : oneIn(rateOf(name));
  };
  const filled = (text: string): string => text.replace(/\{(.+?)\}/g, (_, name) => wins(name));
  const tips = sheet.tips.map(({ title, text, rates = {}, pictures = [], trial }) => ({
    title,
    text: filled(text),
    rates: Object.entries(rates).map(([label, name]) => ({ label, wins: wins(name) })),
    pictures: pictures.map(exampleOf),
    trial,
  }));
  const lead = filled(sheet.lead);
  if (!sheet.steps) return { lead, tips };
  return { lead, preamble: METHOD_PREAMBLE, tips: [...methodTips(sheet.steps, rateOf), ...tips] };
}

function methodTips(pictures: NonNullable<WrittenSheet['steps']>, rateOf: (name: string) => number): Tip[] {
  const inHundred = (steps: number): number => Math.round(100 * rateOf(methodFigure(steps)));
  return METHOD_STEPS.map(({ id, title, text }, at) => ({
    title: `${at + 1}. ${title}`,
    text,
    worth: `Adding this step takes you from ${inHundred(at)} to ${inHundred(at + 1)} games in 100.`,
    rates: [],
    pictures: pictures[id].map(exampleOf),
    trial: { label: `Try step ${at + 1}`, kind: 'step', step: id },
  }));
}

const methodFigure = (steps: number): string =>
  steps === METHOD_STEPS.length ? 'The method' : `The method, to step ${steps}`;

function exampleOf({ caption, piles, taken }: WrittenPicture): Example {
  return { caption, piles: piles.map(parseCards), taken: parseCards(taken) };
}
