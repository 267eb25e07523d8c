import { effect, type ReadonlySignal, type Signal, untracked } from '@preact/signals';
import { everyWayWins } from '../../../coach/sure-win.js';
import { carefulMoves } from '../../../games/judging.js';
import { currentPosition, movesPlayed } from '../../../play/history.js';
import { statusOf, type TableState } from '../../session/mode.js';
import type { Page } from '../../shared/page.js';
import { isGuided } from '../../table/input/moves.js';
import { hasPaces, isRunning, paceOf } from '../../table/input/pace.js';

/* What spares the player taps. */

const TAKES_BEFORE_SUGGESTION = 3;

/**
 * Sets `sureWin` to each table from which every way of playing on wins, until the function that it gives is called. It
 * works in slices between frames, since most searches end at their first lost line and need no worker.
 */
export function lookForSureWin(
  page: Page,
  table: ReadonlySignal<TableState>,
  sureWin: Signal<TableState | undefined>,
): () => void {
  return effect(() => {
    const about = table.value;
    const { game, history } = about;
    if (statusOf(about) !== 'playing' || isRunning(page)) return undefined;
    // Guided play lets nothing be missed, so a miss is no way of playing on.
    const isCareful = isGuided(page, game) && !game.forgivesMisses;
    const search = everyWayWins(game, currentPosition(history), (at) =>
      isCareful ? carefulMoves(game, at) : game.moves(at),
    );
    let timer: ReturnType<typeof setTimeout>;
    const goOn = (): void => {
      const { done, value } = search.next();
      if (done) sureWin.value = value ? about : undefined;
      else timer = setTimeout(goOn);
    };
    untracked(goOn);
    return (): void => clearTimeout(timer);
  });
}

export function offerQuickerPace(page: Page): void {
  const { settings } = page;
  effect(() => {
    const isSlow = (): boolean =>
      hasPaces(page) && paceOf(page) === 'manual' && page.status.value === 'playing';
    if (settings.value.knowsOfPaces || !isSlow()) return;
    const { game, history } = page.table.value;
    if (movesPlayed(history).filter((move) => move !== 'deal').length < TAKES_BEFORE_SUGGESTION) return;
    const run = (): void => {
      settings.change({ pace: 'until-trio' });
      page.running.value = true;
    };
    page.messages.offer({
      id: 'pace',
      text: `Addend can turn the cards until there is a ${game.takeName}.`,
      action: { label: 'Go quicker', run },
      applies: isSlow,
    });
    settings.change({ knowsOfPaces: true });
  });
}
