import { Check, Puzzle, Share2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { rulesKey } from '../../../games/catalogue.js';
import { formatPuzzleLink } from '../../../links/puzzle-link.js';
import type { PuzzleStanding } from '../../../progress/practice/puzzles.js';
import type { Day } from '../../../util/days.js';
import type { PanelProps } from '../../session/routes.js';
import { type DayDeal, puzzleOf } from '../../shared/dailies/day-records.js';
import { type Page, usePage } from '../../shared/page.js';
import { Face } from '../../table/cards/face.js';
import { formatSeconds } from '../../ui/formats.js';
import { sampleTake } from './sample-take.js';

const PUZZLE_WORDS: Readonly<Record<PuzzleStanding, string | undefined>> = {
  untried: undefined,
  failed: 'Tried',
  solved: 'Solved',
  'solved-first-time': 'Solved first time',
};

interface DealTilesProps {
  readonly day: Day;
  readonly deals: readonly DayDeal[];
  /** False until the records have been read. */
  readonly isKnown: boolean;
}

export function DealTiles({ day, deals, isKnown }: DealTilesProps): JSX.Element {
  const page = usePage();
  const tile = (deal: DayDeal): JSX.Element => {
    const { entry, result } = deal;
    const isWon = result?.outcome === 'won';
    return (
      <Tile
        key={rulesKey(entry.rules)}
        day={day}
        name={entry.name}
        isGame
        isWon={isWon}
        words={isKnown ? dealInWords(page, deal) : ''}
        hooks={{ 'data-daily': entry.id, 'data-done': isWon ? '' : undefined }}
        shared={result && { game: result.game, deal: result.deal }}
        play={() => page.routes.openMode('play', { entry, deal: 'daily', day })}
      >
        <Fan entry={entry} day={day} />
      </Tile>
    );
  };
  return <>{deals.map(tile)}</>;
}

function Fan({ entry, day }: Pick<DayDeal, 'entry'> & { readonly day: Day }): JSX.Element {
  const cards = useMemo(() => sampleTake(entry.rules, day), [day]);
  return (
    <>
      {cards.map((card, index) => (
        <span key={card} class="fanned" style={{ '--turn': `${index - (cards.length - 1) / 2}` }}>
          <Face card={card} width={44} />
        </span>
      ))}
    </>
  );
}

function dealInWords({ settings }: Page, { mark, result }: DayDeal): string {
  if (!result) return mark ? 'Begun' : 'Ready';
  if (result.outcome !== 'won') return 'Try again';
  if (result.helped) return 'Won with help';
  return settings.value.showsClock && result.seconds ? `Won in ${formatSeconds(result.seconds)}` : 'Won';
}

export function PuzzleTile({ day }: { readonly day: Day }): JSX.Element | null {
  const page = usePage();
  const puzzle = puzzleOf(page, day);
  if (!puzzle) return null;
  const { entry, level, standing } = puzzle;
  return (
    <Tile
      day={day}
      name="Puzzle"
      isWon={standing === 'solved' || standing === 'solved-first-time'}
      words={PUZZLE_WORDS[standing] ?? `Level ${level}`}
      shared={standing === 'untried' ? undefined : { puzzle: formatPuzzleLink(puzzle) }}
      play={() => page.routes.openMode('puzzle', { entry, day })}
    >
      <Puzzle class="puzzle-piece" />
    </Tile>
  );
}

interface TileProps {
  readonly day: Day;
  readonly name: string;
  readonly isGame?: boolean;
  readonly isWon: boolean;
  readonly words: string;
  readonly hooks?: object;
  readonly shared?: PanelProps['shareResult'];
  /** Its picture. */
  readonly children: ComponentChildren;
  play(): unknown;
}

function Tile({ day, name, isGame, isWon, words, hooks, shared, children, play }: TileProps): JSX.Element {
  const id = useId();
  const page = usePage();
  return (
    <div class="daily">
      {/* Its words come a moment after it does, and must not make it another control to a finger. */}
      <button
        type="button"
        aria-label={name}
        aria-describedby={id}
        data-control={`${day} ${name}`}
        onClick={play}
        {...hooks}
      >
        <span class="daily-picture" aria-hidden="true">
          {isWon ? <Check class="daily-tick" /> : children}
        </span>
        <b translate={!isGame}>{name}</b>
        <span id={id} class="quiet">
          {words || '\u00A0'}
        </span>
      </button>
      {shared && (
        <button
          type="button"
          class="daily-share"
          aria-label={`Share ${name}`}
          onClick={() => page.routes.openPanel('shareResult', shared)}
        >
          <Share2 aria-hidden="true" />
        </button>
      )}
    </div>
  );
}
