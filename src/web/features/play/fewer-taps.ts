import { effect, signal, untracked } from '@preact/signals';
import { everyWayWins } from '../../../coach/sure-win.js';
import { carefulMoves } from '../../../games/judging.js';
import { movesPlayed } from '../../../play/history.js';
import { offer } from '../../session/messages.js';
import { allows, position, running, status, type Table, table } from '../../session/mode.js';
import { changeSettings, settings } from '../../session/settings.js';
import { isGuided } from '../../table/guided.js';
import { hasPaces, isRunning, pace } from '../../table/input/pace.js';

/* What ordinary play does to spare the player taps. */

const TAKES_BEFORE_SUGGESTION = 3;

/** The table from which every way of playing on wins, once that has been found. */
export const sureWin = signal<Table | undefined>(undefined);

/** In slices between frames, since most searches end at their first lost line and need no worker. */
export function lookForSureWins(): void {
  effect(() => {
    const about = table.value;
    const { game } = about;
    if (!allows('finish') || status.value !== 'playing' || isRunning.value) return undefined;
    // Guided play lets nothing be missed, so a miss is no way of playing on.
    const isCareful = isGuided.value && !game.forgivesMisses;
    const search = everyWayWins(game, position.value, (at) =>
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

export function offerQuickerPace(): void {
  effect(() => {
    const isSlow = (): boolean => hasPaces.value && pace.value === 'manual' && status.value === 'playing';
    if (settings.value.knowsOfPaces || !isSlow()) return;
    const { game, history } = table.value;
    if (movesPlayed(history).filter((move) => move !== 'deal').length < TAKES_BEFORE_SUGGESTION) return;
    const run = (): void => {
      changeSettings({ pace: 'until-trio' });
      running.value = true;
    };
    offer({
      id: 'pace',
      text: `Addend can turn the cards until there is a ${game.takeName}.`,
      action: { label: 'Go quicker', run },
      applies: isSlow,
    });
    changeSettings({ knowsOfPaces: true });
  });
}
