import { computed } from '@preact/signals';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { cardFromCode } from '../../src/cards/card.js';
import { formatMove, parseMoves } from '../../src/games/move.js';
import { movesPlayed } from '../../src/play/history.js';
import { runToEnd } from '../../src/util/task.js';
import { createPage } from '../../src/web/app/create-page.js';
import { startFeatures } from '../../src/web/app/screens.js';
import { importBackup, makeBackup, reset } from '../../src/web/features/backup/transfers.js';
import { keepDealReady } from '../../src/web/features/play/new-deals.js';
import { askCoach } from '../../src/web/shared/advice/ask-coach.js';
import { newGame } from '../../src/web/shared/controls/new-game.js';
import { recordResult } from '../../src/web/storage/record-result.js';
import { loadResults } from '../../src/web/storage/results.js';
import { latestGame } from '../../src/web/storage/saved-games.js';
import { followStorage } from '../../src/web/storage/storage.js';
import { loadUnfinished } from '../../src/web/storage/unfinished-games.js';
import { attempt, dropCard, playMove, tapCard } from '../../src/web/table/input/moves.js';
import { dealOrPause, isRunning, keepPace } from '../../src/web/table/input/pace.js';
import { canUndo, goTo, jumpTo, redo, restart, undo } from '../../src/web/table/input/undo.js';
import { Jobs } from '../../src/web/worker/jobs.js';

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
      await page.storage.practice.load();
      await page.storage.outbox.flush();
    }
    for (const channel of channels.splice(0)) channel.close();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

/** Runs the worker's jobs here. They wait for as long as `held` does. */
function workerAtHand() {
  const worker = { jobs: new Jobs(), held: undefined, failure: new Promise(() => undefined) };
  worker.service = {
    async run(_, name, args) {
      const given = structuredClone(args);
      await worker.held;
      return runToEnd(worker.jobs[name](...given));
    },
    cancel: () => undefined,
  };
  return worker;
}

const given = (first, functions) =>
  Object.fromEntries(
    Object.entries(functions).map(([name, work]) => [name, (...args) => work(first, ...args)]),
  );

/** The page's logic at an address, with no browser. Each call is a new tab, or a reload, on the same storage. */
export async function openTab(link) {
  const coach = workerAtHand();
  const state = createPage(() => coach);
  const { routes, storage, settings } = state;
  opened.push(state);
  await followStorage(storage);
  await routes.openMode('address', { link, asLeft: true });
  startFeatures(state);
  const page = {
    page: state,
    ...state,
    ...state.messages,
    ...state.commentary,
    ...routes,
    offers: computed(() => [state.messages.offered.value].filter(Boolean)),
    ...given(state, { askCoach, attempt, dealOrPause, dropCard, tapCard, keepPace, keepDealReady, newGame }),
    ...given(state, {
      canUndo,
      isRunning,
      goTo,
      jumpTo,
      redo,
      restart,
      undo,
      importBackup,
      makeBackup,
      reset,
    }),
    ...given(storage, { latestGame, loadResults, loadUnfinished, recordResult }),
    openMode: (name, args) => routes.openMode(name, args),
    play: (move) => playMove(state, state.mode.value, move),
    changeSettings: (change) => settings.change(change),
    flush: () => storage.outbox.flush(),
    storageFailure: storage.outbox.failure,
    practiceOf: (kind) => storage.practice.of(kind),
    notePractice: (record) => storage.practice.note(record),
    loadPractice: () => storage.practice.load(),
  };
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
