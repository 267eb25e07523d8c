import { type Signal, signal } from '@preact/signals';
import { ArrowLeft, Lightbulb, Puzzle, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { currentPosition, type History } from '../../../play/history.js';
import { sentences } from '../../../util/words.js';
import {
  type Extra,
  layOut,
  type Message,
  type MessageAction,
  type Mode,
  statusOf,
  type TableState,
} from '../../session/mode.js';
import { boardFor } from '../../table/boards/boards.js';
import { goTo } from '../../table/input/undo.js';
import { Dealer } from '../../table/tray/dealer.js';
import { Toolbar } from '../../table/tray/toolbar.js';
import { Tool } from '../../ui/buttons.js';
import { askCoach } from '../advice/ask-coach.js';
import { type Contest, contestAt, resultInWords, sourceOf, theirResults } from '../comparing/results.js';
import type { Page } from '../page.js';
import { type Challenge, MoveFinder } from './move-finder.js';
import { backToGame, gameLeftFor } from './my-game.js';

export interface Posed extends Omit<Challenge, 'at'>, Pick<Mode, 'title' | 'link' | 'share' | 'open'> {
  /** It stands at the position in question. */
  readonly from: TableState;
  readonly question: string;
  /** What the outcome means for the player's progress. */
  afterword(): string;
  /** Undefined if this is the last. */
  next(): MessageAction | undefined;
}

/** One position in which to find the move, and then to clear if the player likes. No game is saved or counted. */
export class PuzzleMode implements Mode {
  readonly title: string;
  readonly link?: string;
  readonly gameLink?: string;
  readonly table: Signal<TableState>;
  readonly share: Mode['share'];
  readonly open: Mode['open'];
  private readonly finder: MoveFinder;
  /** A player's own mistake has no link, and so cannot be sent. */
  private readonly contest?: Contest;
  private readonly isClearing = signal(false);

  constructor(
    private readonly page: Page,
    private readonly posed: Posed,
  ) {
    const { entry, history, hasMadeUpSuits } = posed.from;
    this.title = posed.title;
    this.link = posed.link;
    this.contest = contestAt(posed.link);
    this.share = posed.share;
    this.open = posed.open;
    this.gameLink = gameLeftFor(page, posed.link);
    // It starts from the position, so Undo stops there.
    this.table = signal({ ...layOut(entry, { position: currentPosition(history) }), hasMadeUpSuits });
    this.finder = new MoveFinder(page, this.table, { ...posed, at: 0 });
  }

  get allows(): readonly Extra[] {
    return this.finder.stage === 'win' ? ['hints'] : [];
  }

  get state(): 'open' | 'solved' | 'failed' {
    const { stage, wasGivenAway } = this.finder;
    if (wasGivenAway || stage === 'fail') return 'failed';
    return stage === 'win' ? 'solved' : 'open';
  }

  private readonly leave = (): unknown => backToGame(this.page, this.gameLink, this.posed.from.entry);

  readonly Controls = (): JSX.Element => {
    const next = this.posed.next();
    return (
      <>
        {boardFor(this.table.value.game).stockName && <Dealer />}
        <div data-puzzle={this.state}>
          <Toolbar>
            <Tool
              icon={Lightbulb}
              label="Hint"
              disabled={!this.allows.includes('hints')}
              onClick={() => askCoach(this.page, 'giveHint')}
            />
            <Tool icon={SkipForward} label="Another" disabled={!next} onClick={() => next?.run()} />
            <Tool icon={Puzzle} label="Practice" onClick={() => this.page.routes.openPanel('practice')} />
            <Tool icon={ArrowLeft} label="My game" onClick={this.leave} />
          </Toolbar>
        </div>
      </>
    );
  };

  setHistory(history: History): void {
    if (history.at === 0) this.isClearing.value = false;
    this.finder.follow(history);
  }

  objection(): string | undefined {
    return this.finder.objection();
  }

  /** However the coach came to speak of the position in question, the answer may be out. */
  noteHelp(): void {
    if (this.finder.stage === 'find') this.finder.showAnswer();
  }

  prompt(): Message | undefined {
    const question = { text: this.posed.question };
    const { stage } = this.finder;
    if (stage !== 'win') {
      const said = this.finder.prompt({ question, onward: this.onward().slice(0, 1) });
      return stage === 'view' ? this.withAfterword(said) : said;
    }
    if (this.table.value.history.at > 1) return undefined;
    if (this.isClearing.value) return { text: 'Play on: the table can be cleared from here.' };
    const clear = { label: 'Clear the table', run: (): unknown => (this.isClearing.value = true) };
    const said = this.finder.prompt({ question, onward: [this.onward()[0], clear] });
    return this.finder.wasGivenAway ? this.withSharing(said) : this.withAfterword(said);
  }

  result(): Message | undefined {
    const status = statusOf(this.table.value);
    if (status === 'playing' || this.finder.stage !== 'win') return undefined;
    if (status === 'won')
      return {
        title: 'You cleared the table!',
        text: 'That is the win you kept.',
        tone: 'good',
        actions: [...this.onward(), ...this.sharing()],
      };
    return {
      title: 'The win slipped away',
      text: 'Your first move was right, but a later one lost.',
      actions: [{ label: 'Try again', run: () => goTo(this.page, 1) }, ...this.onward(), ...this.sharing()],
    };
  }

  private withAfterword(said: Message): Message {
    return this.withSharing({ ...said, text: sentences(said.text, this.posed.afterword()) });
  }

  /** For when the answer is known. */
  private withSharing(said: Message): Message {
    const { contest } = this;
    if (!contest) return said;
    const news = theirResults(this.page, contest).map(
      (claim, index) =>
        `${sourceOf(claim, index)}: ${resultInWords(this.page, contest, claim).toLowerCase()}.`,
    );
    const actions = [...(said.actions ?? []), ...this.sharing(news.length > 0 ? 'Compare' : 'Share')];
    return { ...said, text: sentences(said.text, ...news), actions };
  }

  private sharing(label = 'Share'): MessageAction[] {
    return this.contest ? [{ label, run: () => this.page.routes.openPanel('shareResult') }] : [];
  }

  private onward(): MessageAction[] {
    const next = this.posed.next();
    return [...(next ? [next] : []), { label: 'Back to my game', run: this.leave }];
  }
}
