import { parseDeal } from '../../../cards/deals.js';
import { findEntry } from '../../../games/catalogue.js';
import { ColumnGame, type ColumnPosition } from '../../../games/columns/game.js';
import { methodOpening } from '../../../games/columns/method.js';
import { STAGE_WORDS, STEPS } from '../../../games/columns/method-words.js';
import type { Stage } from '../../../games/expert.js';
import { moveLabel, parseCards } from '../../../games/move.js';
import type { ColumnRules } from '../../../games/rules.js';
import published from '../../../odds/published.json' with { type: 'json' };
import { stageFigure } from '../../../odds/stages.js';
import type { WinCount } from '../../../odds/standings.js';
import type { Example } from '../../shared/rules/presentation.js';
import { oneIn } from '../../ui/rates.js';
import written from './sheets.json' with { type: 'json' };

/*
 * The words are data, under each game's id, so a build that leaves a game out loses its sheet too. They hold no
 * figures: `{name}` stands for the published figure of that name.
 */
const WRITTEN: Readonly<Record<string, WrittenSheet>> = written;

interface WrittenSheet {
  readonly summary: string;
  readonly lead: string;
  readonly tips: readonly WrittenTip[];
}

interface WrittenTip {
  /** A stage of the method has its own title, words and trial. */
  readonly stage?: number;
  readonly title?: string;
  readonly text?: string;
  /** From each row's label to the name of its figure. */
  readonly rates?: Readonly<Record<string, string | undefined>>;
  readonly pictures?: readonly WrittenPicture[];
  /** The method plays the first moves of this deal, and gives its reasons. */
  readonly worked?: { readonly deal: string; readonly moves: number };
  readonly trial?: Trial;
}

interface WrittenPicture {
  readonly caption: string;
  readonly piles: readonly string[];
  readonly taken: string;
  readonly isRow?: boolean;
}

/** A button that tries a tip. `kind` names one of the panel's trials, which reads whatever else it needs. */
export interface Trial {
  readonly label: string;
  readonly kind: string;
  readonly stage?: Stage;
  readonly link?: string;
  readonly name?: string;
  readonly rules?: object;
}

export interface Sheet {
  readonly lead: string;
  readonly tips: readonly Tip[];
}

export interface Tip {
  readonly title: string;
  readonly text: string;
  /** How often a stage wins, and for how many checks. */
  readonly worth?: string;
  /** The steps of a stage, or the moves of a worked deal. */
  readonly list?: readonly { readonly title: string; readonly text: string }[];
  readonly rates: readonly { readonly label: string; readonly wins: string }[];
  readonly pictures: readonly Example[];
  readonly layout?: { readonly columns: ColumnPosition; readonly spares: ColumnPosition };
  readonly trial?: Trial;
}

type ByGameAndName<Figure> = Readonly<Record<string, Readonly<Record<string, Figure>>>>;

interface Published {
  readonly games: ByGameAndName<WinCount>;
  readonly studies: ByGameAndName<WinCount & { readonly checks?: number }>;
  readonly reported: ByGameAndName<{ readonly leastPercent: number; readonly mostPercent: number }>;
}

export const sheetSummary = (game: string): string | undefined => WRITTEN[game]?.summary;

export function sheetFor(game: string, figures: Published = published): Sheet | undefined {
  const sheet = WRITTEN[game];
  if (!sheet) return undefined;
  const counts = { ...figures.games[game], ...figures.studies[game] };
  const rateOf = (name: string): number => counts[name].won / counts[name].deals;
  const hasStages = sheet.tips.some(({ stage }) => stage);
  const wins = (name = ''): string => {
    const report = figures.reported[game]?.[name];
    if (report) return `${report.leastPercent} to ${report.mostPercent} games in 100`;
    // A method's figures lie too close together for "1 in 3" to tell them apart.
    return hasStages ? `${Math.round(100 * rateOf(name))} games in 100` : oneIn(rateOf(name));
  };
  const filled = (text: string): string => text.replace(/\{(.+?)\}/g, (_, name) => wins(name));
  const worthOf = (stage: Stage): string => {
    const { checks, deals } = figures.studies[game][stageFigure(stage)];
    const cost = checks ? `about ${Math.round(checks / deals)} checks a game` : 'no checks';
    return `Wins ${wins(stageFigure(stage))}, with ${cost}.`;
  };
  const tips = sheet.tips.map(
    ({ stage, title = '', text = '', rates = {}, pictures = [], worked, trial }) => ({
      title,
      text: filled(text),
      rates: Object.entries(rates).map(([label, name]) => ({ label, wins: wins(name) })),
      pictures: pictures.map(exampleOf),
      trial,
      ...(stage && { ...stageTip(stage as Stage), worth: worthOf(stage as Stage) }),
      ...(worked && workedDeal(game, worked)),
    }),
  );
  return { lead: filled(sheet.lead), tips };
}

function stageTip(stage: Stage): Pick<Tip, 'title' | 'text' | 'list' | 'trial'> {
  const { title, steps, use } = STAGE_WORDS[stage];
  return {
    title: `Stage ${stage}: ${title.toLowerCase()}`,
    ...(steps.length > 1
      ? { text: use, list: steps.map((id) => STEPS[id]) }
      : { text: `${use} ${STEPS[steps[0]].text}` }),
    trial: { label: `Learn stage ${stage}`, kind: 'stage', stage },
  };
}

function workedDeal(
  id: string,
  { deal, moves }: NonNullable<WrittenTip['worked']>,
): Pick<Tip, 'list' | 'layout'> {
  const game = new ColumnGame(findEntry(id).rules as ColumnRules);
  const { deck } = parseDeal(deal);
  const opening = game.start(deck);
  return {
    layout: { columns: opening.slice(0, game.rules.columns), spares: opening.slice(game.rules.columns) },
    list: methodOpening(game, deck, moves).chosen.map(({ move, reason }) => ({
      title: moveLabel(move),
      text: reason,
    })),
  };
}

function exampleOf({ piles, taken, ...rest }: WrittenPicture): Example {
  return { ...rest, piles: piles.map(parseCards), taken: parseCards(taken) };
}
