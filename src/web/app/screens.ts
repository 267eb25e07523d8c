import { linkKind } from '../../links/address.js';
import { AddendError } from '../../util/errors.js';
import { say } from '../session/messages.js';
import type { Mode } from '../session/mode.js';
import { closePanel, isPanelOpen, NOT_LOADED } from '../session/routes.js';
import { offerWalkThroughs } from '../features/lessons/offer.js';
import { lookForSureWins, offerQuickerPace } from '../features/play/fewer-taps.js';
import { followStorage, playMode } from '../features/play/opening.js';
import { watchForGuidance } from '../features/play/unguided.js';
import { takeClaim } from '../features/share/claim.js';
import { onRecordsChange } from '../storage/database.js';
import { loadFinale } from '../table/finale.js';

/* The only list of features. All but ordinary play load when first opened, which keeps the first screen small. */

const MODES = {
  address: async () => addressedMode,
  play: async () => playMode,
  review: async () => (await import('../features/review/review.js')).reviewMode,
  lesson: async () => (await import('../features/lessons/lessons.js')).lessonMode,
  along: async () => (await import('../features/play-along/along.js')).alongMode,
  puzzle: async () => (await import('../features/puzzles/numbered-puzzles.js')).puzzleMode,
  mistake: async () => (await import('../features/puzzles/own-mistakes.js')).mistakeMode,
  alone: async () => (await import('../features/coach/block-mode.js')).aloneMode,
} satisfies Record<string, () => Promise<unknown>>;

const PANELS = {
  games: async () => (await import('../features/games/games-panel.js')).GamesPanel,
  today: async () => (await import('../features/today/today-panel.js')).TodayPanel,
  dealKinds: async () => (await import('../features/play/kinds-panel.js')).KindsPanel,
  rules: async () => (await import('../features/rules/rules-panel.js')).RulesPanel,
  coach: async () => (await import('../features/coach/coach-panel.js')).CoachPanel,
  lessons: async () => (await import('../features/lessons/lessons.js')).LessonList,
  menu: async () => (await import('../features/settings/menu-panel.js')).MenuPanel,
  keys: async () => (await import('../features/settings/keys.js')).KeysPanel,
  statistics: async () => (await import('../features/statistics/statistics-panel.js')).StatisticsPanel,
  houseRules: async () => (await import('../features/house-rules/house-panel.js')).HousePanel,
  odds: async () => (await import('../features/odds/odds-panel.js')).OddsPanel,
  gameOdds: async () => (await import('../features/odds/odds-panel.js')).GameOdds,
  cardEntry: async () => (await import('../features/own-cards/own-cards-panel.js')).WaysPanel,
  alongWays: async () => (await import('../features/play-along/along-section.js')).AlongWays,
  share: async () => (await import('../features/share/share-panel.js')).SharePanel,
  shareResult: async () => (await import('../features/share/result-panel.js')).ShareResultPanel,
  data: async () => (await import('../features/backup/data-panel.js')).DataPanel,
  practice: async () => (await import('../features/practice/practice-panel.js')).PracticePanel,
  puzzleWays: async () => (await import('../features/puzzles/puzzle-section.js')).PuzzleWays,
  mistakeWays: async () => (await import('../features/puzzles/own-mistakes.js')).MistakeWays,
  drill: async () => (await import('../features/spotting/drill.js')).loadDrill(),
  spottingWays: async () => (await import('../features/spotting/spotting-section.js')).SpottingWays,
  sheetWays: async () => (await import('../features/how-to-win/sheet-panel.js')).SheetWays,
  sheet: async () => (await import('../features/how-to-win/sheet-panel.js')).SheetPanel,
  choices: async () => (await import('../features/choices-and-misses/choices-panel.js')).ChoicesPanel,
  misses: async () => (await import('../features/choices-and-misses/misses-panel.js')).MissesPanel,
} satisfies Record<string, () => Promise<unknown>>;

/** Whatever an address names. If that cannot be opened there is still a game on the table, which says why. */
async function addressedMode(given: {
  readonly link: string;
  readonly asLeft?: boolean;
}): Promise<Mode | undefined> {
  const request = { ...given, link: takeClaim(given.link) };
  if (linkKind(request.link) !== 'puzzle') return playMode(request);
  let fault = NOT_LOADED;
  try {
    const opened = await (await MODES.puzzle())({ link: request.link });
    if (opened) return opened;
  } catch (error) {
    if (error instanceof AddendError) fault = `That link could not be opened. ${error.message}`;
  }
  const game = await playMode({ link: '' });
  if (game) say({ text: fault, tone: 'warning' }, game.table.value);
  return game;
}

export const SCREENS = { modes: MODES, panels: PANELS };

/** What features do without being opened. It settles when those that the first screen can do without have come. */
export function startFeatures(): Promise<unknown> {
  followStorage();
  lookForSureWins();
  watchForGuidance();
  offerQuickerPace();
  offerWalkThroughs();
  // After an import or a reset in another tab, whatever a panel shows is out of date. Today keeps up by itself.
  onRecordsChange((_, isElsewhere) => isElsewhere && !isPanelOpen('today') && closePanel());
  // Nothing has been asked for yet, so a failure is not worth a word. A result tries again.
  return Promise.allSettled([
    loadFinale(),
    import('../features/today/last-seen.js').then(({ watchForNews }) => watchForNews()),
    import('../features/house-rules/offer.js').then(({ offerToKeepRules }) => offerToKeepRules()),
    import('../features/backup/offer.js').then(({ offerBackup }) => offerBackup()),
  ]);
}

type ArgumentsOf<List> = {
  [Name in keyof List]: List[Name] extends () => Promise<(args: infer Given) => unknown>
    ? Given & object
    : never;
};

declare module '../session/routes.js' {
  interface ModeArguments extends ArgumentsOf<typeof MODES> {}
  interface PanelProps extends ArgumentsOf<typeof PANELS> {}
}
