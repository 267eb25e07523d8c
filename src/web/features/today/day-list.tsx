import { Puzzle, Share2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { rulesKey } from '../../../games/catalogue.js';
import { PUZZLE_LEVELS } from '../../../games/puzzle-levels.js';
import { formatPuzzleLink } from '../../../links/puzzle-link.js';
import type { PuzzleStanding } from '../../../progress/practice/puzzles.js';
import type { Day } from '../../../util/days.js';
import type { PanelProps } from '../../session/routes.js';
import { type Page, usePage } from '../../shared/page.js';
import { Thumbnail } from '../../shared/rules/thumbnail.js';
import { CloseContext } from '../../ui/dialog.js';
import { formatSeconds } from '../../ui/formats.js';
import { type DayDeal, type DayMark, type DayRecords, dealsOf, puzzleOf } from './day-records.js';
import { MARK_NAMES, MarkShape } from './marks.js';

/** Besides the main games. The rest are folded away, unless they were played that day. */
const MOST_OTHERS = 2;

const PUZZLE_WORDS: Readonly<Record<PuzzleStanding, readonly [DayMark?, string?]>> = {
  untried: [],
  failed: ['tried', 'Tried'],
  solved: ['helped', 'Solved'],
  'solved-first-time': ['clean', 'Solved first time'],
};

export function DayList({ day, records }: { readonly day: Day; readonly records?: DayRecords }): JSX.Element {
  const page = usePage();
  const deals = dealsOf(page, day, records);
  const others = deals.filter(({ entry }) => !entry.isMain);
  const folded = others.slice(MOST_OTHERS).filter(({ mark }) => !mark);
  const row = (deal: DayDeal): JSX.Element => (
    <DealRow key={rulesKey(deal.entry.rules)} day={day} deal={deal} isKnown={records !== undefined} />
  );
  return (
    <>
      {deals.filter(({ entry }) => entry.isMain).map(row)}
      <PuzzleRow day={day} />
      {others.filter((deal) => !folded.includes(deal)).map(row)}
      {folded.length > 0 && (
        <details>
          <summary>More that you play</summary>
          <div class="stack">{folded.map(row)}</div>
        </details>
      )}
    </>
  );
}

function DealRow({
  day,
  deal,
  isKnown,
}: {
  readonly day: Day;
  readonly deal: DayDeal;
  readonly isKnown: boolean;
}): JSX.Element {
  const page = usePage();
  const { entry, mark, result } = deal;
  return (
    <Row
      day={day}
      name={entry.name}
      isGame
      mark={mark}
      words={isKnown ? dealInWords(page, deal) : ''}
      hooks={{ 'data-daily': entry.id, 'data-done': isWon(mark) ? '' : undefined }}
      shared={result && { game: result.game, deal: result.deal }}
      play={() => page.routes.openMode('play', { entry, deal: 'daily', day })}
    >
      <Thumbnail rules={entry.rules} />
    </Row>
  );
}

const isWon = (mark: DayMark | undefined): boolean => mark === 'clean' || mark === 'helped';

function dealInWords({ settings }: Page, { mark, result }: DayDeal): string {
  if (!mark) return 'Ready to play';
  if (!isWon(mark)) return result ? 'Tried. It can be won' : 'Begun';
  const time = settings.value.showsClock && result?.seconds ? ` in ${formatSeconds(result.seconds)}` : '';
  return MARK_NAMES[mark] + time;
}

function PuzzleRow({ day }: { readonly day: Day }): JSX.Element | null {
  const page = usePage();
  const puzzle = puzzleOf(page, day);
  if (!puzzle) return null;
  const [mark, words = `${puzzle.entry.name}, level ${puzzle.level} of ${PUZZLE_LEVELS.length}`] =
    PUZZLE_WORDS[puzzle.standing];
  const link = formatPuzzleLink(puzzle);
  return (
    <Row
      day={day}
      name="Puzzle"
      mark={mark}
      words={words}
      shared={mark && { puzzle: link }}
      play={() => page.routes.openMode('puzzle', { entry: puzzle.entry, day })}
    >
      <span class="thumbnail puzzle-piece">
        <Puzzle aria-hidden="true" />
      </span>
    </Row>
  );
}

interface RowProps {
  readonly day: Day;
  readonly name: string;
  readonly isGame?: boolean;
  readonly mark?: DayMark;
  readonly words: string;
  readonly hooks?: object;
  readonly shared?: PanelProps['shareResult'];
  /** Its picture. */
  readonly children: ComponentChildren;
  play(): unknown;
}

function Row({ day, name, isGame, mark, words, hooks, shared, children, play }: RowProps): JSX.Element {
  const id = useId();
  const page = usePage();
  return (
    <div class="daily" data-went={mark}>
      {/* Its words come a moment after it does, and must not make it another control to a finger. */}
      <button
        type="button"
        aria-label={name}
        aria-describedby={id}
        data-control={`${day} ${name}`}
        onClick={play}
        {...hooks}
      >
        {children}
        <span>
          <b translate={!isGame}>{name}</b>
          <span id={id} class="quiet">
            {mark && <MarkShape mark={mark} />}
            {words || '\u00A0'}
          </span>
        </span>
      </button>
      {shared && (
        <button
          type="button"
          class="daily-share"
          aria-label={`Share ${name}`}
          onClick={() => share(page, shared, day)}
        >
          <Share2 aria-hidden="true" />
          Share
        </button>
      )}
    </div>
  );
}

/** Close leads back to the day that it came from. */
async function share({ routes }: Page, subject: PanelProps['shareResult'], day: Day): Promise<void> {
  const Panel = await routes.loadPanel('shareResult');
  if (!Panel) return;
  routes.showPanel(
    <CloseContext.Provider value={() => routes.openPanel('today', { day })}>
      <Panel {...subject} />
    </CloseContext.Provider>,
  );
}
