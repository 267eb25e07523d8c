import { linkKind } from '../../links/address.js';
import { isAlongLink } from '../../links/along-link.js';
import { splitClaim } from '../../links/claim.js';
import { AddendError } from '../../util/errors.js';
import { offerBackup } from '../features/backup/offer.js';
import { offerToKeepRules } from '../features/house-rules/offer.js';
import { offerWalkThroughs } from '../features/lessons/offer.js';
import { offerQuickerPace } from '../features/play/fewer-taps.js';
import { fallBackOnGame, type LinkRequest, playMode } from '../features/play/opening.js';
import type { Mode } from '../session/mode.js';
import { type ModeMaker, NOT_LOADED, type Screens } from '../session/routes.js';
import type { Page } from '../shared/page.js';
import { localDay } from '../storage/local-day.js';
import { latestGame } from '../storage/saved-games.js';

/* The only list of features. All but playing a game load when first opened, which keeps the first screen small. */

const MODES = {
  address: async () => addressedMode,
  play: async () => playMode,
  review: async () => (await import('../features/review/review.js')).reviewMode,
  lesson: async () => (await import('../features/lessons/lessons.js')).lessonMode,
  along: async () => (await import('../features/play-along/along.js')).alongMode,
  puzzle: async () => (await import('../features/puzzles/numbered-puzzles.js')).puzzleMode,
  mistake: async () => (await import('../features/puzzles/own-mistakes.js')).mistakeMode,
  alone: async () => (await import('../features/coach/block-mode.js')).blockMode,
} satisfies Record<string, (page: Page) => Promise<unknown>>;

const PANELS = {
  games: async () => (await import('../features/games/games-panel.js')).GamesPanel,
  today: async () => (await import('../features/today/today-panel.js')).TodayPanel,
  dealKinds: async () => (await import('../features/play/kinds-panel.js')).KindsPanel,
  rules: async () => (await import('../features/rules/rules-panel.js')).RulesPanel,
  coach: async () => (await import('../features/coach/coach-panel.js')).CoachPanel,
  lessons: async () => (await import('../features/lessons/lessons.js')).LessonList,
  menu: async () => (await import('../features/settings/menu-panel.js')).MenuPanel,
  settings: async () => (await import('../features/settings/settings-panel.js')).SettingsPanel,
  welcome: async () => (await import('../features/welcome/welcome-panel.js')).WelcomePanel,
  keys: async () => (await import('../features/settings/keys.js')).KeysPanel,
  statistics: async () => (await import('../features/statistics/statistics-panel.js')).StatisticsPanel,
  houseRules: async () => (await import('../features/house-rules/house-panel.js')).HousePanel,
  odds: async () => (await import('../features/odds/odds-panel.js')).OddsPanel,
  gameOdds: async () => (await import('../features/odds/odds-panel.js')).GameOdds,
  ownCards: async () => (await import('../features/own-cards/own-cards-panel.js')).OwnCardsPanel,
  share: async () => (await import('../features/share/share-panel.js')).SharePanel,
  shareResult: async () => (await import('../features/share/result-panel.js')).ShareResultPanel,
  data: async () => (await import('../features/backup/data-panel.js')).DataPanel,
  practice: async () => (await import('../features/practice/practice-panel.js')).PracticePanel,
  puzzleSection: async () => (await import('../features/puzzles/puzzle-section.js')).PuzzleSection,
  mistakeSection: async () => (await import('../features/puzzles/own-mistakes.js')).MistakeSection,
  drill: async (page: Page) => (await import('../features/spotting/drill.js')).loadDrill(page),
  spottingSection: async () => (await import('../features/spotting/spotting-section.js')).SpottingSection,
  sheetSection: async () => (await import('../features/how-to-win/sheet-panel.js')).SheetSection,
  sheet: async () => (await import('../features/how-to-win/sheet-panel.js')).SheetPanel,
  choices: async () => (await import('../features/choices/choices-panel.js')).ChoicesPanel,
} satisfies Record<string, (page: Page) => Promise<unknown>>;

export function screensOf(page: () => Page): Screens {
  return {
    async loadMode(name) {
      const make = (await MODES[name]()) as (page: Page, args: object) => ReturnType<ModeMaker<object>>;
      return (args) => make(page(), args);
    },
    loadPanel: (name) => PANELS[name](page()) as never,
  };
}

/** Whatever an address names. If that cannot be opened there is still a game on the table, which says why. */
async function addressedMode(page: Page, given: LinkRequest): Promise<Mode | undefined> {
  const { link: asked, claim } = splitClaim(given.link);
  const latest = linkKind(asked) === 'nothing' ? await latestGame(page.storage) : undefined;
  const link = latest?.told && latest.status === 'playing' ? latest.link : asked;
  try {
    const name = linkKind(link) === 'puzzle' ? 'puzzle' : isAlongLink(link) ? 'along' : 'play';
    const make = await MODES[name]().catch(refuseUnloaded);
    const claims = claim && (await import('../features/share/claim.js').catch(refuseUnloaded));
    const opened = await make(page, { ...given, link });
    if (opened && claim) claims?.receiveClaim(page, opened, claim);
    return opened;
  } catch (error) {
    if (!(error instanceof AddendError)) throw error;
    return fallBackOnGame(page, `That link could not be opened. ${error.message}`);
  }
}

function refuseUnloaded(): never {
  throw new AddendError('bad-link', NOT_LOADED);
}

/** What features do without being opened. */
export function startFeatures(page: Page): void {
  const { storage, routes } = page;
  // Whatever lies over the game, such as a review, would show moves that have been erased.
  storage.changes.on('reset', () => {
    while (routes.trail.value.length > 1) routes.leaveMode();
  });
  // A timer set for midnight would be wrong after sleep, or a change of clock or time zone, and no event tells of those.
  setInterval(() => (page.today.value = localDay()), 1000);
  offerQuickerPace(page);
  offerWalkThroughs(page);
  offerToKeepRules(page);
  offerBackup(page);
}

type Loaded<Loader> = Loader extends (page: Page) => Promise<infer Screen> ? Screen : never;
type ListedModes = {
  [Name in keyof typeof MODES]: Loaded<(typeof MODES)[Name]> extends (
    page: Page,
    args: infer Given,
  ) => unknown
    ? Given & object
    : never;
};
type ListedPanels = {
  [Name in keyof typeof PANELS]: Loaded<(typeof PANELS)[Name]> extends (props: infer Given) => unknown
    ? Given & object
    : never;
};

declare module '../session/routes.js' {
  interface ModeArguments extends ListedModes {}
  interface PanelProps extends ListedPanels {}
}
