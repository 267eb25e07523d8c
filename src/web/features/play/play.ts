import type { Signal } from '@preact/signals';
import { signal } from '@preact/signals';
import { rulesKey } from '../../../games/catalogue.js';
import type { Status } from '../../../games/game.js';
import type { History } from '../../../play/history.js';
import {
  currentPosition,
  historyOf,
  movesPlayed,
  packHistory,
  stepsOf,
  unpackHistory,
} from '../../../play/history.js';
import type { Setup } from '../../../play/link.js';
import { formatLink, isWholeGame, setupTitle } from '../../../play/link.js';
import type { SavedGame } from '../../../play/save-format.js';
import { say } from '../../current/messages.js';
import type { Allowance, Message, Mode, Table } from '../../current/mode.js';
import { layOut, mode } from '../../current/mode.js';
import { storageFailure } from '../../storage/outbox.js';
import { loadGame, recordResult, saveGame } from '../../storage/saved-games.js';
import { ending } from '../../table/commentary.js';
import { newGame, PlayControls } from '../../table/controls.js';

type Progress = Pick<SavedGame, 'seconds' | 'usedUndo' | 'usedHints'>;

const NO_PROGRESS: Progress = { seconds: 0, usedUndo: false, usedHints: false };

/** Ordinary play: one deal, saved after every move, and counted when it ends. */
export class Play implements Mode {
  readonly title: string;
  readonly link: string;
  readonly table: Signal<Table>;
  readonly allows: readonly Allowance[] = ['hints', 'pace', 'outlook', 'offers'];
  readonly Controls = PlayControls;
  readonly clock = { seconds: signal(0), tick: (): void => this.tick() };
  private help: Omit<Progress, 'seconds'> = NO_PROGRESS;
  private savedSeconds = 0;
  /** What is stored of this deal has not been read, and may be a game that is further on. */
  private isBlind = true;

  constructor(readonly setup: Setup) {
    this.title = setupTitle(setup);
    this.link = formatLink(setup);
    this.table = signal(layOut(setup.entry, setup.deal, setup.moves));
  }

  get history(): History {
    return this.table.peek().history;
  }

  get status(): Status {
    return this.table.peek().game.status(currentPosition(this.history));
  }

  get isUnfinished(): boolean {
    return this.history.at > 0 && this.status === 'playing';
  }

  setHistory(history: History): void {
    if (history.at < this.history.at) this.help = { ...this.help, usedUndo: true };
    this.show(history);
    this.save();
  }

  share(history: History): Setup {
    return { ...this.setup, moves: movesPlayed(history) };
  }

  result(): Message | undefined {
    return ending(newGame);
  }

  noteHelp(): void {
    if (this.help.usedHints) return;
    this.help = { ...this.help, usedHints: true };
    this.save();
  }

  /** Moves are saved as they are made, but the time since the last one is not. */
  close(): void {
    if (this.clock.seconds.peek() !== this.savedSeconds) this.save();
  }

  /** The deal as the player left it, if they have begun it. */
  async load(): Promise<void> {
    const { entry, deal } = this.setup;
    const isRead = await loadGame(
      { game: rulesKey(entry.rules), deal: deal.name, link: this.link },
      (saved) => {
        this.adopt(saved);
        // The page may have closed between saving the last move and counting it.
        this.count(saved);
      },
    );
    this.isBlind = !isRead;
  }

  /** Reads what it could not read before, if storage has come back. */
  async recover(): Promise<void> {
    if (!this.isBlind || storageFailure.peek()) return;
    const { history } = this;
    await this.load();
    const text = 'Storage has answered. Here is your saved game of this deal.';
    if (this.history !== history && mode.peek() === this) say({ text });
  }

  /** Takes up what storage or another tab has. Throws an AddendError if its moves cannot be played. */
  adopt(saved: SavedGame): void {
    const { moves, at } = packHistory(this.history);
    // The same moves keep the same table, and with it the selection and the last reply.
    if (saved.moves !== moves || saved.at !== at)
      this.show(unpackHistory(this.table.peek().game, this.history.positions[0], saved));
    this.setProgress(saved);
  }

  /** The deal as its link gives it, as if it had never been played. */
  forget(): void {
    this.show(this.asItCame());
    this.setProgress(NO_PROGRESS);
  }

  /** Makes a finished game ready for another try. Nothing is saved until then. */
  rewind(): void {
    this.show(this.setup.moves ? this.asItCame() : { ...this.history, at: 0 });
    this.setProgress({ ...this.help, seconds: 0, usedUndo: true });
  }

  asItCame(): History {
    return historyOf(this.table.peek().game, this.history.positions[0], stepsOf(this.setup.moves ?? []));
  }

  private show(history: History): void {
    this.table.value = { ...this.table.peek(), history };
  }

  private setProgress({ seconds, usedUndo, usedHints }: Progress): void {
    this.help = { usedUndo, usedHints };
    this.clock.seconds.value = this.savedSeconds = seconds;
  }

  private tick(): void {
    if (this.isUnfinished) this.clock.seconds.value++;
  }

  private save(): void {
    this.savedSeconds = this.clock.seconds.peek();
    const saved: SavedGame = {
      link: this.link,
      game: rulesKey(this.setup.entry.rules),
      ...packHistory(this.history),
      status: this.status,
      ...this.help,
      seconds: this.savedSeconds,
      playedAt: Date.now(),
    };
    saveGame(saved, this.isBlind).then(() => this.recover());
    this.count(saved);
  }

  private count({ game, link, moves, seconds, usedUndo, usedHints, playedAt }: SavedGame): void {
    const outcome = this.status;
    if (outcome === 'playing' || !isWholeGame(this.setup)) return;
    const score = this.table.peek().game.score(currentPosition(this.history));
    const helped = usedUndo || usedHints;
    const deal = this.setup.deal.name;
    recordResult(
      {
        game,
        deal,
        link,
        outcome,
        score,
        seconds,
        helped,
        finishedAt: playedAt,
        winnable: null,
        simpleWins: null,
      },
      moves,
    );
  }
}
