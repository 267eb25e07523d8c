import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Card, cardLabel, rankLabel, rankOf } from '../../../cards/card.js';
import { cardsTold, UNSEEN } from '../../../cards/written-position.js';
import { openableSetup, type Setup, setupTitle } from '../../../links/deal-link.js';
import { isTyped, toldIn } from '../../../links/named-deal.js';
import type { DealKind, Result } from '../../../progress/result.js';
import type { SavedGame } from '../../../saves/saved-game.js';
import type { Day } from '../../../util/days.js';
import { counted, grouped } from '../../../util/words.js';
import { recogniseDaily } from '../../shared/dailies/dailies.js';
import { type Page, usePage } from '../../shared/page.js';
import { Button } from '../../ui/buttons.js';
import { dayName, formatDate, formatSeconds } from '../../ui/formats.js';
import { useKept } from '../../ui/place.js';

const GAMES_A_PAGE = 10;
const CARDS_NAMED = 4;

const KIND_NAMES: Readonly<Record<DealKind, string>> = {
  any: 'real shuffle',
  winnable: 'winnable deal',
  easy: 'easy deal',
  medium: 'medium deal',
  hard: 'hard deal',
  daily: 'daily deal',
};

interface UnfinishedProps {
  /** The latest first. */
  readonly games: readonly SavedGame[];
  /** Each game's name, for a list that has several. */
  readonly names?: ReadonlyMap<string, string>;
  readonly perPage?: number;
}

export function UnfinishedGames({ games, names, perPage }: UnfinishedProps): JSX.Element {
  const { routes } = usePage();
  const row = ({ game, link, daily, at, playedAt, told }: SavedGame): JSX.Element => (
    <Row
      key={link}
      link={link}
      daily={daily}
      playedAt={playedAt}
      isAlong={told !== undefined}
      gameName={names?.get(game)}
      detail={at > 0 ? counted(at, 'move') : 'Restarted'}
      actions={{
        Resume: (setup) => (told ? routes.openMode('along', { link }) : routes.openMode('play', { setup })),
      }}
    />
  );
  return (
    <Pages
      title="Unfinished games"
      game={names ? undefined : games[0]?.game}
      items={games}
      perPage={perPage}
      row={row}
    />
  );
}

/** `results` are the oldest first. */
export function PastGames({ results }: { readonly results: readonly Result[] }): JSX.Element {
  const page = usePage();
  const latestFirst = useMemo(() => results.toReversed(), [results]);
  const row = (result: Result): JSX.Element => {
    const { game, deal, link, daily, finishedAt, along } = result;
    return (
      <Row
        key={deal}
        link={link}
        daily={daily}
        isAlong={along}
        playedAt={finishedAt}
        detail={describeResult(page, result)}
        actions={{
          Review: () => page.routes.openMode('review', { past: { game, deal, link } }),
          Share: (cards) =>
            along
              ? page.routes.openPanel('share', { cards })
              : page.routes.openPanel('shareResult', { game, deal }),
        }}
      />
    );
  };
  return <Pages title="Past games" game={results[0]?.game} items={latestFirst} row={row} />;
}

function describeResult(
  { settings }: Page,
  { outcome, helped, score, seconds, kind, gaveUp, along }: Result,
): string {
  const { showsStatistics, showsClock } = settings.value;
  const ending = {
    won: helped ? 'Won with help' : 'Clean win',
    lost: gaveUp ? 'Gave up' : 'Lost',
    endless: 'Endless',
  }[outcome];
  return [
    ending,
    kind && kind !== 'daily' && KIND_NAMES[kind],
    showsStatistics && outcome !== 'won' && `score ${score}`,
    showsStatistics && showsClock && !along && formatSeconds(seconds),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface PagesProps<Item> {
  readonly title: string;
  /** Each game's list keeps its own page. */
  readonly game: string | undefined;
  /** The latest first. */
  readonly items: readonly Item[];
  readonly perPage?: number;
  row(item: Item): JSX.Element;
}

function Pages<Item>({
  title,
  game,
  items,
  perPage = GAMES_A_PAGE,
  row,
}: PagesProps<Item>): JSX.Element | null {
  const [turnedTo, turnTo] = useKept(`${title} of ${game}`, 0);

  if (items.length === 0) return null;
  // Another tab may have finished the only game on the last page.
  const start = Math.min(turnedTo, perPage * Math.floor((items.length - 1) / perPage));
  const end = Math.min(start + perPage, items.length);
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="game-list">{items.slice(start, end).map(row)}</ul>
      {items.length > perPage && (
        <div class="pages">
          <Button label="Newer" disabled={start === 0} onClick={() => turnTo(start - perPage)} />
          <p
            class="quiet"
            aria-live="polite"
          >{`${grouped(start + 1)}–${grouped(end)} of ${grouped(items.length)}`}</p>
          <Button label="Older" disabled={end === items.length} onClick={() => turnTo(end)} />
        </div>
      )}
    </section>
  );
}

interface RowProps {
  readonly link: string;
  readonly daily: Day | undefined;
  readonly playedAt: number;
  readonly isAlong?: boolean;
  readonly gameName?: string;
  readonly detail: string;
  /** By the words on their buttons. */
  readonly actions: Readonly<Record<string, (setup: Setup) => unknown>>;
}

function Row({ link, daily, playedAt, isAlong, gameName, detail, actions }: RowProps): JSX.Element {
  const page = usePage();
  const setup = useMemo(() => openableSetup(link), [link]);
  const [recognised, setRecognised] = useState<Day>();
  useEffect(() => {
    const leaving = new AbortController();
    if (setup && !daily) recogniseDaily(page, setup, playedAt, leaving.signal).then(setRecognised);
    return (): void => leaving.abort();
  }, [setup, daily, playedAt]);
  const { title, short } = setup
    ? namesOf(setup, daily ?? recognised, isAlong)
    : { title: link, short: link };
  return (
    <li>
      <div class="game-words">
        <strong>{title}</strong>
        <p class="quiet">{[gameName, detail, formatDate(playedAt)].filter(Boolean).join(' · ')}</p>
      </div>
      {setup && (
        <div class="row">
          {Object.entries(actions).map(([verb, run]) => (
            <Button
              key={verb}
              label={verb}
              aria-label={`${verb} ${short}${gameName ? ` in ${gameName}` : ''}`}
              onClick={() => run(setup)}
            />
          ))}
        </div>
      )}
    </li>
  );
}

/** `short` ends a button's name. Typed cards are told apart by the first few, for want of a number. */
function namesOf(
  setup: Setup,
  day: Day | undefined,
  isAlong = false,
): { readonly title: string; readonly short: string } {
  const { deal } = setup;
  if (day) return { title: `Daily deal, ${dayName(day)}`, short: dayName(day) };
  if (!isTyped(deal)) return { title: setupTitle(setup), short: `number ${deal.name}` };
  const cards = cardsTold(toldIn(deal)).filter((card) => card !== UNSEEN);
  const label = (card: Card): string => (deal.hasMadeUpSuits ? rankLabel(rankOf(card)) : cardLabel(card));
  const short = `${cards.slice(0, CARDS_NAMED).map(label).join(' ')}…`;
  return { title: `${isAlong ? 'Real cards' : setupTitle(setup)}: ${short}`, short };
}
