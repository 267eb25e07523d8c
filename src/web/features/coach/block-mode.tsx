import { signal } from '@preact/signals';
import { CornerUpLeft, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Card, rankOf } from '../../../cards/card.js';
import type { ColumnGame, ColumnPosition } from '../../../games/columns/game.js';
import { Pairing } from '../../../games/columns/pairs.js';
import { PartGame } from '../../../games/columns/part-game.js';
import type { Position } from '../../../games/game.js';
import type { ColumnRules } from '../../../games/rules.js';
import { currentPosition, historyOf } from '../../../play/history.js';
import { counted } from '../../../util/words.js';
import { type Message, type Mode, marked, statusOf, type TableState } from '../../session/mode.js';
import { type Page, usePage } from '../../shared/page.js';
import { restart } from '../../table/input/undo.js';
import { Toolbar } from '../../table/tray/toolbar.js';
import { Tool } from '../../ui/buttons.js';

export interface BlockRequest {
  readonly cards: readonly Card[];
  /** The position that they block. After a reload, the mode beneath may stand somewhere else. */
  readonly from: Pick<TableState, 'entry' | 'hasMadeUpSuits'> & { readonly position: Position };
}

/** The blocking cards as they lie, with every card that could pair with them lying loose, and nothing else. */
export function blockMode(page: Page, { cards, from }: BlockRequest): Mode | undefined {
  const { entry, hasMadeUpSuits } = from;
  if (entry.rules.mechanic !== 'columns') return undefined;
  const opening = setApart(entry.rules, from.position as ColumnPosition, cards);
  const game = new BlockGame(entry.rules, opening);
  const start = { position: opening };
  const shown = signal<TableState>({
    entry,
    game,
    start,
    hasMadeUpSuits,
    history: historyOf(game, opening, []),
  });
  return {
    title: 'The block',
    table: shown,
    allows: [],
    Controls: BlockControls,
    setHistory: (history) => (shown.value = { ...shown.peek(), history }),
    share: () => 'These cards are only part of a game. Go back to share the whole of it.',
    prompt: () => promptFor(page, shown.value, opening.length > game.rules.columns),
  };
}

/** Each column keeps its place. The loose cards follow as spares, in order of rank. */
function setApart(rules: ColumnRules, columns: ColumnPosition, block: readonly Card[]): ColumnPosition {
  const ranks = new Pairing(rules).familyOf(block.map(rankOf)).flat();
  const stacks = columns
    .slice(0, rules.columns)
    .map((column) => column.filter((card) => block.includes(card)));
  const loose = columns
    .flat()
    .filter((card) => ranks.includes(rankOf(card)) && !stacks.flat().includes(card));
  return [...stacks, ...loose.sort((first, second) => first - second).map((card) => [card])];
}

/** The game's own rules, on a table that has places for just these cards. */
class BlockGame extends PartGame {
  override readonly places: ColumnGame['places'];

  constructor(rules: ColumnRules, opening: ColumnPosition) {
    super(rules, opening);
    // An empty column still has its outline.
    this.places = opening.map((column) => (column.length > 0 ? column : [0]));
  }

  override columnName(column: number): string {
    const { columns } = this.rules;
    return column < columns ? super.columnName(column) : `Loose card ${column - columns + 1}`;
  }
}

function promptFor(page: Page, shown: TableState, hasLoose: boolean): Message {
  const status = statusOf(shown);
  if (status === 'won')
    return { text: 'These cards can be cleared by themselves, so they are not the whole reason.' };
  if (status === 'playing') {
    const mates = hasLoose ? ', with its other mates lying loose' : '';
    return { text: `Only the block is left${mates}. Try to clear it.`, isStanding: true };
  }
  const left = (currentPosition(shown.history) as ColumnPosition).flat();
  const isAtStart = shown.history.at === 0;
  return {
    title: 'Stuck',
    text: isAtStart
      ? 'Even by themselves, these cards have no free pair. More cards on top cannot help.'
      : `No pair is free, with ${counted(left.length, 'card')} left. Every order gets stuck, and more cards on top cannot help.`,
    marks: marked(left, 'blocking'),
    actions: isAtStart ? [] : [{ label: 'Try another order', run: () => restart(page) }],
  };
}

function BlockControls(): JSX.Element {
  const page = usePage();
  return (
    <Toolbar>
      <Tool
        icon={RotateCcw}
        label="Restart"
        disabled={page.table.value.history.at === 0}
        onClick={() => restart(page)}
      />
      <Tool icon={CornerUpLeft} label="Go back" onClick={page.routes.leaveMode} />
    </Toolbar>
  );
}
