import { cardLabel, type Deck, rankOf, rankPlural } from '../../cards/card.js';
import { listed } from '../../util/words.js';
import { LAST_STAGE, type Stage } from '../expert.js';
import { moveLabel, sameMove } from '../move.js';
import type { ColumnGame, ColumnPosition } from './game.js';
import { type Pair, VisibleFacts } from './method-facts.js';
import type { StepId } from './method-words.js';
import { type Kind, kindName } from './pairs.js';

/** Picturing a pair gone, and one or two kinds alone on the table. */
export interface Check {
  readonly pair: Pair;
  /** The pair's own kind comes first. */
  readonly kinds: readonly Kind[];
  readonly passes: boolean;
}

export interface MethodMove {
  readonly move: Pair;
  /** What decided. Null if nothing did, as when only one pair is free. */
  readonly step: StepId | null;
  /** A sentence that names the cards. */
  readonly reason: string;
  /** Those that a player makes on the way to the move, in order. */
  readonly checks: readonly Check[];
}

/** One thing that makes a pair better. A later one only breaks ties. */
interface Criterion {
  readonly step: StepId;
  score(facts: VisibleFacts, pair: Pair): number;
  /** Why `pair` beat `rival`. */
  reason(facts: VisibleFacts, pair: Pair, rival: Pair): string;
}

const CRITERIA: readonly Criterion[] = [
  {
    step: 'dig',
    score: (facts, pair) => facts.playableUnder(pair).length,
    reason: (facts, pair) =>
      `This uncovers ${listed(facts.playableUnder(pair).map(cardLabel))}, which can be played next.`,
  },
  {
    step: 'over-mate',
    score: (facts, pair) => pair.filter((card) => facts.buriedMates(card).length > 0).length,
    reason(facts, pair) {
      const lies = pair.flatMap((card) =>
        facts
          .buriedMates(card)
          .slice(-1)
          .map((mate) => `${cardLabel(card)} lies over its mate ${cardLabel(mate)}`),
      );
      return `${listed(lies)}, and two cards in one column can never pair.`;
    },
  },
  {
    step: 'tall',
    score: (facts, pair) => facts.height(pair),
    reason: (facts, pair, rival) =>
      `These columns hold ${facts.height(pair)} cards, against ${facts.height(rival)} for ${moveLabel(rival)}.`,
  },
];

/** The move of one stage of the method, where a pair is free. */
export function methodMove(
  game: ColumnGame,
  position: ColumnPosition,
  stage: Stage = LAST_STAGE,
): MethodMove {
  const facts = new VisibleFacts(game.pairing, position);
  const free = game.moves(position);
  if (free.length === 0) throw new RangeError('No pair is free.');
  const harmless = free.find((pair) => facts.isHarmless(pair));
  if (harmless) return new LazyMethodMove(harmless, 'harmless', [], () => whyHarmless(facts, harmless));
  if (free.length === 1) return new LazyMethodMove(free[0], null, [], () => 'No other pair is free.');

  const pairs = bestFirst(facts, free);
  const checks: Check[] = [];
  const move = pairs.find((pair) => {
    const made = checksOf(facts, pair, stage);
    checks.push(...made);
    return made.every(({ passes }) => passes);
  });
  const blocked = stage === LAST_STAGE ? facts.blockedKind() : undefined;
  if (!move || blocked) {
    return new LazyMethodMove(moveOnceLost(facts, pairs, blocked), null, checks, () =>
      blocked
        ? `The ${kindName(blocked)} pairs are already blocked, so the game is lost.`
        : 'Every pair fails a check, so the game is lost.',
    );
  }
  const failed = checks.find(({ passes }) => !passes);
  if (failed)
    return new LazyMethodMove(
      move,
      failed.kinds[1] ? 'two-kinds' : 'one-kind',
      checks,
      () => `${moveLabel(failed.pair)} looks best, but ${harmOf(failed)}`,
    );
  const criterion = decider(facts, move, pairs[1]);
  return new LazyMethodMove(
    move,
    criterion?.step ?? null,
    checks,
    () => criterion?.reason(facts, move, pairs[1]) ?? 'This is the leftmost of pairs that look equally good.',
  );
}

/** The first moves that the method makes in a deal, and where they lead. */
export function methodOpening(
  game: ColumnGame,
  deck: Deck,
  count: number,
): { readonly chosen: readonly MethodMove[]; readonly position: ColumnPosition } {
  const chosen: MethodMove[] = [];
  let position = game.start(deck);
  for (let at = 0; at < count; at++) {
    chosen.push(methodMove(game, position));
    position = game.apply(position, chosen[at].move);
  }
  return { chosen, position };
}

export interface Objection {
  readonly reason: string;
  /** The one that the pair fails, if that is the reason. */
  readonly check?: Check;
}

/** Why a stage would not take this free pair. There is none to a pair that it passes over only for lying to the right. */
export function objectionTo(
  game: ColumnGame,
  position: ColumnPosition,
  stage: Stage,
  pair: Pair,
): Objection | undefined {
  const facts = new VisibleFacts(game.pairing, position);
  const { move, step, reason } = methodMove(game, position, stage);
  if (sameMove(move, pair) || facts.isHarmless(pair)) return undefined;
  const check = checksOf(facts, pair, stage).find(({ passes }) => !passes);
  if (check) return { reason: `It ${harmOf(check)}`, check };
  const why = step === 'harmless' ? reason : decider(facts, move, pair)?.reason(facts, move, pair);
  return why ? { reason: `Stage ${stage} takes ${moveLabel(move)}. ${why}` } : undefined;
}

/** The cards that a check pictures, each in its column. */
export function checkedCards(position: ColumnPosition, { pair, kinds }: Check): ColumnPosition {
  const ranks = kinds.flat();
  return position.map((column) =>
    column.filter((card) => ranks.includes(rankOf(card)) && !pair.includes(card)),
  );
}

/** Equal pairs keep their order, which is from the left. */
function bestFirst(facts: VisibleFacts, pairs: readonly Pair[]): Pair[] {
  return pairs
    .map((pair) => ({ pair, scores: CRITERIA.map(({ score }) => score(facts, pair)) }))
    .sort((one, other) => one.scores.reduce((lead, score, at) => lead || other.scores[at] - score, 0))
    .map(({ pair }) => pair);
}

const decider = (facts: VisibleFacts, pair: Pair, rival: Pair): Criterion | undefined =>
  CRITERIA.find(({ score }) => score(facts, pair) !== score(facts, rival));

/** As far as the first that fails. */
function checksOf(facts: VisibleFacts, pair: Pair, stage: Stage): Check[] {
  const [own] = facts.kindsOf(pair);
  if (stage === 1 || !own) return [];
  const others = stage === LAST_STAGE ? facts.kindsAround(pair, own) : [];
  const checks: Check[] = [];
  for (const kinds of [[own], ...others.map((other) => [own, other])]) {
    const passes = facts.clearsAfter(pair, kinds);
    checks.push({ pair, kinds, passes });
    if (!passes) break;
  }
  return checks;
}

/**
 * Only the score is at stake, and the scores of the player `method` are promised never to change. It plays as if each
 * pair had been checked with every kind, so beside a blocked kind only a pair that cannot be checked passes.
 */
function moveOnceLost(facts: VisibleFacts, pairs: readonly Pair[], blocked: Kind | undefined): Pair {
  const unchecked = blocked && pairs.find((pair) => facts.kindsOf(pair).length === 0);
  return unchecked ?? pairs.find((pair) => facts.clearsAfter(pair, facts.kindsOf(pair))) ?? pairs[0];
}

/** Words take longer than the choice, so they wait until they are asked for. */
class LazyMethodMove implements MethodMove {
  constructor(
    readonly move: Pair,
    readonly step: StepId | null,
    readonly checks: readonly Check[],
    private readonly explain: () => string,
  ) {}

  get reason(): string {
    return this.explain();
  }
}

function harmOf({ kinds }: Check): string {
  const names = listed(kinds.map(kindName));
  return kinds.length === 1
    ? `would block the rest of the ${names} pairs.`
    : `would leave the ${names} pairs blocking each other.`;
}

function whyHarmless(facts: VisibleFacts, pair: Pair): string {
  if (facts.isKindFree(pair)) {
    const ranks = listed([...new Set(facts.kindsOf(pair).flat())].map(rankPlural));
    return `This can’t hurt: all the ${ranks} that are left are free.`;
  }
  const [card, mate] = facts.hasOneMate(pair[0]) ? pair : pair.toReversed();
  return `This can’t hurt: ${cardLabel(mate)} is the only mate for ${cardLabel(card)} outside its own column.`;
}
