import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cardName, cardOf, rankName, rankOf } from '../../../cards/card.js';
import { openTrios, type Pile, type Trio } from '../../../games/trios/trio.js';
import { Random } from '../../../util/random.js';
import { type Page, usePage } from '../../shared/page.js';
import { Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { formatSeconds } from '../../ui/formats.js';
import { More } from '../../ui/more.js';
import { type RoundSoFar, unfinishedRound } from './kept-round.js';
import { DrillPile } from './pile.js';
import { type Attempt, RULES } from './piles.js';
import { PILES_IN_ROUND, Round, unfound } from './round.js';
import { RoundSummary } from './summary.js';
import { addition, byLastDigits, inPileOrder, unbroken, WHERE_TRIOS_LIE, whereIs } from './words.js';
import './drill.css';

const TICK_MS = 200;
const SLIPS = {
  'out-of-reach': `That card is out of reach. ${WHERE_TRIOS_LIE}`,
  'found-already': 'You have found that one already.',
};
const EXAMPLE_PILE = [cardOf(7, 2), cardOf(5, 0), cardOf(9, 3), cardOf(13, 1), cardOf(3, 3)];
const EXAMPLE: Attempt = {
  pile: EXAMPLE_PILE,
  trios: openTrios(RULES, EXAMPLE_PILE),
  isAimed: false,
  selected: [],
  found: [],
  verdict: 'right',
};

interface DrillProps {
  /** If it is not given, as after a reload, the drill goes on with whichever round was left. */
  readonly isTimed?: boolean;
}

/** Its first pile already leans on the player's record. */
export async function loadDrill({ storage }: Page): Promise<typeof Drill> {
  await storage.practice.load();
  return Drill;
}

function Drill(props: DrillProps): JSX.Element {
  const page = usePage();
  const [left] = useState(() => unfinishedRound(page));
  const isTimed = props.isTimed ?? left?.isTimed ?? false;
  const newRound = (soFar?: RoundSoFar): Round =>
    new Round(page, new Random(Math.floor(Math.random() * 2 ** 53)), isTimed, soFar);
  const [round, setRound] = useState(() => {
    if (left?.isTimed === isTimed) return newRound(left);
    return page.storage.practice.of('spotting').some(({ source }) => source === 'drill')
      ? newRound()
      : undefined;
  });
  const turn = round?.turn.value;
  const goOn = (): void => {
    if (!round || !turn) setRound(newRound());
    else if (turn.verdict) round.goOn();
    else round.seeNoMore();
  };
  useKeys(goOn);
  const shown = round ? turn : EXAMPLE;
  const stage = `${round?.past.value.length} ${turn?.found.length} ${turn?.verdict}`;
  return (
    <Dialog title="Spot the trio" class="drill">
      <div class="drill-table" data-drill={round ? (turn ? (turn.verdict ?? 'open') : 'over') : 'trick'}>
        {round && <Progress round={round} />}
        {shown && <DrillPile turn={shown} onTapCard={(card) => round?.tap(card)} />}
        <Words stage={stage}>
          {!round && <Trick />}
          {round &&
            turn &&
            (turn.verdict ? <Correction turn={turn} /> : <Asking round={round} turn={turn} />)}
          {round && !turn && <RoundSummary round={round} />}
        </Words>
        <div class="drill-answers">
          {/* One button throughout keeps the focus. Its changing name keeps a double tap from answering twice. */}
          <button type="button" class="button primary" data-control={stage} onClick={goOn}>
            {round ? wayOn(round) : 'Start'}
          </button>
          {round && !turn && <Button label="The trick" onClick={() => setRound(undefined)} />}
          {round && !turn && <Button label="Done" onClick={page.routes.goBack} />}
        </div>
      </div>
    </Dialog>
  );
}

function wayOn({ turn: { value: turn }, past }: Round): string {
  if (!turn) return 'Another round';
  if (turn.verdict) return past.value.length < PILES_IN_ROUND - 1 ? 'Next pile' : 'See how you did';
  return turn.found.length > 0 ? 'No other trio' : 'No trio';
}

/** Up and Down go through the cards from anywhere, and N presses the main button. */
function useKeys(goOn: () => void): void {
  const { settings } = usePage();
  const latest = useRef(goOn);
  latest.current = goOn;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, repeat, altKey, ctrlKey, metaKey } = event;
      const target = event.target as HTMLElement;
      if (altKey || ctrlKey || metaKey) return;
      // A key that is held a little long must not answer the next pile.
      if (repeat && key === 'Enter') event.preventDefault();
      if (!repeat && key.toLowerCase() === 'n' && settings.value.shortcuts) latest.current();
      const cards = [...document.querySelectorAll<HTMLElement>('.drill [data-card]')];
      if (cards.length === 0 || target.closest('.drill-words')) return;
      const at = cards.indexOf(target);
      const steps: Record<string, number | undefined> = {
        ArrowDown: (at + 1) % cards.length,
        ArrowUp: Math.max(at, 0) - 1,
        Home: 0,
        End: -1,
      };
      const next = steps[key];
      if (next === undefined) return;
      event.preventDefault();
      cards.at(next)?.focus();
    };
    addEventListener('keydown', onKey);
    return (): void => removeEventListener('keydown', onKey);
  }, []);
}

function Words(props: { readonly stage: string; readonly children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollTo(0, 0), [props.stage]);
  return (
    <div class="drill-words">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={box} role="status" tabIndex={0}>
        {props.children}
      </div>
      <More of={box} />
    </div>
  );
}

function Progress({ round }: { readonly round: Round }): JSX.Element {
  const turns = [...round.past.value, round.turn.value];
  return (
    <div class="drill-progress">
      <span>{round.turn.value ? `Pile ${turns.length} of ${PILES_IN_ROUND}` : 'Round over'}</span>
      <span class="beads" aria-hidden="true">
        {Array.from({ length: PILES_IN_ROUND }, (_, index) => (
          <i key={index} data-verdict={turns[index]?.verdict} />
        ))}
      </span>
      {round.isTimed && <Stopwatch round={round} />}
    </div>
  );
}

function Stopwatch({ round }: { readonly round: Round }): JSX.Element {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || round.tick(TICK_MS / 1000), TICK_MS);
    const save = (): void => round.save();
    addEventListener('pagehide', save);
    return (): void => {
      clearInterval(timer);
      removeEventListener('pagehide', save);
      save();
    };
  }, [round]);
  return <span role="timer">{formatSeconds(Math.floor(round.seconds.value))}</span>;
}

function Trick(): JSX.Element {
  return (
    <>
      <h3>Only the last digit matters</h3>
      <p>10, 20 and 30 all end in 0. So skip tens and court cards, and see if the rest end in 0.</p>
      <Working title={whereIs(EXAMPLE.trios[0], EXAMPLE_PILE)} cards={EXAMPLE.trios[0]} pile={EXAMPLE_PILE} />
      <p>{WHERE_TRIOS_LIE}</p>
    </>
  );
}

function Asking({ round, turn }: { readonly round: Round; readonly turn: Attempt }): JSX.Element {
  const { pile, found, slip } = turn;
  const past = round.past.value;
  const isFresh = found.length === 0;
  return (
    <>
      {isFresh && past.at(-1)?.verdict === 'right' && <p class="praise">That was right. Here is the next.</p>}
      {found.map((trio) => (
        <p key={trio} class="praise">
          Yes: <span class="sum">{addition(inPileOrder(trio, pile))}</span>
        </p>
      ))}
      {isFresh && (
        <p class="unseen">
          Pile {past.length + 1}, from the top: {pile.map((card) => rankName(rankOf(card))).join(', ')}.
        </p>
      )}
      <h3>{isFresh ? 'Is there a trio?' : 'Is there another?'}</h3>
      <p>
        {isFresh
          ? 'Tap its three cards. There may be none, or several.'
          : 'It may use some of the same cards.'}
      </p>
      {slip && <p class="slip">{SLIPS[slip]}</p>}
      {isFresh && past.length === 0 && !slip && (
        <p class="aside">Skip tens and court cards, and see if the rest end in 0.</p>
      )}
    </>
  );
}

function Correction({ turn }: { readonly turn: Attempt }): JSX.Element {
  const { pile, found, miscounted } = turn;
  const missed = unfound(turn);
  const there = missed.length > 1 ? `There were ${missed.length}` : 'There was one';
  const truth = found.length > 0 ? `${there} more` : there;
  return (
    <>
      <h3>{miscounted ? 'Not a trio' : truth}</h3>
      {miscounted && <Working cards={miscounted} pile={pile} />}
      {miscounted && (
        <p>{missed.length > 0 ? `${truth}:` : `This pile has no ${found.length > 0 ? 'other ' : ''}trio.`}</p>
      )}
      {missed.map((trio) => (
        <Working key={trio} title={whereIs(trio, pile)} cards={trio} pile={pile} />
      ))}
    </>
  );
}

interface WorkingProps {
  readonly title?: string;
  readonly cards: Trio;
  readonly pile: Pile;
}

/** Three cards added up in full, and then the quick way. */
function Working({ title, cards, pile }: WorkingProps): JSX.Element {
  const ordered = inPileOrder(cards, pile);
  return (
    <div class="working" data-is-trio={title !== undefined || undefined}>
      {title && <p>{title}</p>}
      <p class="unseen">{ordered.map(cardName).join(', ')}.</p>
      <p class="sum">{addition(ordered)}</p>
      <p>{unbroken(byLastDigits(ordered))}</p>
    </div>
  );
}
