import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { cardFromCode } from '../../src/cards/card.js';
import { formatMove, parseMoves } from '../../src/games/move.js';
import { movesPlayed } from '../../src/play/history.js';
import { runToEnd } from '../../src/util/task.js';
import { JOBS } from '../../src/web/worker/jobs.js';

const opened = [];

/** Registers what gives each test a browser of its own, with nothing stored. */
export function useFreshBrowser() {
  const channels = [];
  const Channel = BroadcastChannel;
  beforeEach(() => {
    const stored = {};
    const untold = new Map();
    const events = new EventTarget();
    const methods = {
      getItem: (key) => stored[key] ?? null,
      setItem(key, value) {
        stored[key] = value;
        clearTimeout(untold.get(key));
        untold.set(
          key,
          setTimeout(() => events.dispatchEvent(Object.assign(new Event('storage'), { key }))),
        );
      },
      removeItem: (key) => delete stored[key],
    };
    vi.stubGlobal('dispatchEvent', events.dispatchEvent.bind(events));
    vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
    vi.stubGlobal('localStorage', Object.setPrototypeOf(stored, methods));
    vi.stubGlobal('indexedDB', new IDBFactory());
    vi.stubGlobal('navigator', {});
    vi.stubGlobal(
      'BroadcastChannel',
      class extends Channel {
        constructor(name) {
          super(name);
          channels.push(this);
        }
      },
    );
  });
  afterEach(async () => {
    vi.restoreAllMocks();
    for (const page of opened.splice(0)) {
      // A game that has just ended may be about to note its practice.
      await page.loadFinale();
      await page.loadPractice();
      await page.flush();
    }
    for (const channel of channels.splice(0)) channel.close();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

/** The page's logic at an address, with no browser. Each call is a new tab, or a reload, on the same storage. */
export async function openTab(link) {
  vi.resetModules();
  const coach = { held: undefined };
  vi.doMock('virtual:artwork', () => ({ COURT_PORTRAITS: [], SUIT_OUTLINES: [] }));
  vi.doMock('../../src/web/worker/client.js', () => ({
    COACH_FAILED: 'The coach failed.',
    async consult(signal, name, ...args) {
      const given = structuredClone(args);
      await coach.held;
      return signal.aborted ? undefined : runToEnd(JOBS[name](...given));
    },
  }));
  const page = {
    ...(await import('../../src/web/app/screens.js')),
    ...(await import('../../src/web/session/routes.js')),
    ...(await import('../../src/web/session/mode.js')),
    ...(await import('../../src/web/session/messages.js')),
    ...(await import('../../src/web/session/settings.js')),
    ...(await import('../../src/web/features/play/opening.js')),
    ...(await import('../../src/web/features/backup/transfers.js')),
    ...(await import('../../src/web/storage/outbox.js')),
    ...(await import('../../src/web/storage/practice.js')),
    ...(await import('../../src/web/storage/results.js')),
    ...(await import('../../src/web/storage/saved-games.js')),
    ...(await import('../../src/web/features/play/new-deals.js')),
    ...(await import('../../src/web/table/narration/commentary.js')),
    ...(await import('../../src/web/shared/controls/play-controls.js')),
    ...(await import('../../src/web/table/finale.js')),
    ...(await import('../../src/web/table/input/moves.js')),
    ...(await import('../../src/web/table/input/pace.js')),
    ...(await import('../../src/web/table/input/undo.js')),
  };
  opened.push(page);
  page.setScreens(page.SCREENS);
  await page.openMode('play', { link, asLeft: true });
  await page.startFeatures();
  const said = () => [page.reply.value, page.result.value, page.prompt.value].filter(Boolean);
  return {
    ...page,
    coach,
    /** Everything that the table is saying. */
    words: () =>
      [...said(), ...page.offers.value].map(({ title, text }) => `${title ?? ''} ${text}`).join(' '),
    at: () => page.table.value.history.at,
    moves: () => movesPlayed(page.table.value.history).map(formatMove),
    tap(...codes) {
      for (const code of codes) page.tapCard(cardFromCode(code));
    },
    playAll(moves) {
      for (const move of typeof moves === 'string' ? parseMoves(moves) : moves) page.attempt(move);
    },
    async press(label) {
      const find = () =>
        said()
          .flatMap(({ actions = [] }) => actions)
          .find((action) => action.label === label) ??
        page.offers.value
          .filter(({ action }) => action.label === label)
          .map((offer) => ({ run: () => page.accept(offer) }))[0];
      await expect.poll(find, { message: label, interval: 5 }).toBeDefined();
      await find().run();
    },
    /** Presses Hint until it shows its move, and gives that. */
    async hintedMove() {
      await page.askCoach('giveHint');
      await page.askCoach('giveHint');
      const marked = [...page.reply.value.marks.keys()];
      return typeof marked[0] === 'string' ? marked[0] : marked;
    },
  };
}
