import { type Card, cardLabel, rankOf, rankPlural } from '../../cards/card.js';
import { listed } from '../../util/words.js';
import { bitsBelow, lowestBit, withoutLowest } from '../bits.js';
import { moveLabel } from '../move.js';
import { type ColumnGame, type ColumnPosition, exposed } from './game.js';
import { METHOD_STEPS, type MethodStepId } from './method-steps.js';
import { type Kind, kindName, type Pairing } from './pairs.js';

export { METHOD_STEPS } from './method-steps.js';

type Pair = readonly Card[];

export interface MethodMove {
  readonly move: Pair;
  /** The last step that narrowed the choice. Null if none did, as when only one pair is free. */
  readonly step: MethodStepId | null;
  /** A sentence that names the cards. */
  readonly reason: string;
}

/** One thing that a step looks at. The pairs that score highest stay in the running. */
interface Criterion {
  readonly step: MethodStepId;
  score(facts: VisibleFacts, pair: Pair): number;
  /** Why `pair` beat `rival`. */
  reason(facts: VisibleFacts, pair: Pair, rival: Pair): string;
}

const CRITERIA: readonly Criterion[] = [
  {
    step: 'one-kind',
    score: (facts, pair) => (facts.blocksOwnKind(pair) ? 0 : 1),
    reason: (facts, _, rival) =>
      `${moveLabel(rival)} would block the rest of the ${listed(facts.kindsOf(rival).map(kindName))} pairs.`,
  },
  {
    step: 'two-kinds',
    score: (facts, pair) => (facts.crossingKinds(pair) ? 0 : 1),
    reason: (facts, _, rival) =>
      `${moveLabel(rival)} would leave the ${listed(facts.crossingKinds(rival)?.map(kindName) ?? [])} pairs blocking each other.`,
  },
  {
    step: 'dig',
    score: (facts, pair) => facts.playableUnder(pair).length,
    reason: (facts, pair) =>
      `This uncovers ${listed(facts.playableUnder(pair).map(cardLabel))}, which can be played next.`,
  },
  {
    step: 'dig',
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

const EVERY_STEP = METHOD_STEPS.map(({ id }) => id);

/** The method's move where a pair is free. Fewer `steps` show what each is worth; ties go to the leftmost. */
export function methodMove(
  game: ColumnGame,
  position: ColumnPosition,
  steps: readonly MethodStepId[] = EVERY_STEP,
): MethodMove {
  const facts = new VisibleFacts(game.pairing, position);
  let pairs = game.moves(position);
  if (pairs.length === 0) throw new RangeError('No pair is free.');
  const harmless = steps.includes('harmless') && pairs.find((pair) => facts.isHarmless(pair));
  if (harmless) return new LazyMethodMove(harmless, 'harmless', () => whyHarmless(facts, harmless));

  let last: { readonly criterion: Criterion; readonly rival: Pair } | undefined;
  for (const criterion of CRITERIA) {
    if (pairs.length === 1 || !steps.includes(criterion.step)) continue;
    const scores = pairs.map((pair) => criterion.score(facts, pair));
    const best = Math.max(...scores);
    const rival = pairs.find((_, index) => scores[index] < best);
    if (rival) last = { criterion, rival };
    pairs = pairs.filter((_, index) => scores[index] === best);
  }
  const [move] = pairs;
  return new LazyMethodMove(move, last?.criterion.step ?? null, () => {
    if (last) return last.criterion.reason(facts, move, last.rival);
    return pairs.length > 1
      ? 'This is the leftmost of pairs that look equally good.'
      : 'No other pair is free.';
  });
}

/** Words take longer than the choice, so they wait until they are asked for. */
class LazyMethodMove implements MethodMove {
  constructor(
    readonly move: Pair,
    readonly step: MethodStepId | null,
    private readonly explain: () => string,
  ) {}

  get reason(): string {
    return this.explain();
  }
}

function whyHarmless(facts: VisibleFacts, pair: Pair): string {
  if (facts.isKindFree(pair)) {
    const ranks = listed([...new Set(facts.kindsOf(pair).flat())].map(rankPlural));
    return `This can’t hurt: all the ${ranks} that are left are free.`;
  }
  const [card, mate] = facts.hasOneMate(pair[0]) ? pair : pair.toReversed();
  return `This can’t hurt: ${cardLabel(mate)} is the only mate for ${cardLabel(card)} outside its own column.`;
}

/** What a player can see by looking at the cards. */
class VisibleFacts {
  private readonly free: readonly Card[];

  constructor(
    private readonly pairing: Pairing,
    private readonly columns: ColumnPosition,
  ) {
    this.free = exposed(columns);
  }

  /** The pair's kind, or none where house rules let its ranks pair in other ways: it can't be judged alone. */
  kindsOf([card]: Pair): Kind[] {
    return this.pairing.kinds.filter((kind) => kind.includes(rankOf(card)) && this.standsAlone(kind));
  }

  isHarmless(pair: Pair): boolean {
    return pair.some((card) => this.hasOneMate(card)) || this.isKindFree(pair);
  }

  hasOneMate(card: Card): boolean {
    let mates = 0;
    for (const column of this.columns) {
      if (column.at(-1) === card) continue;
      for (const other of column) if (this.areMates(card, other) && ++mates > 1) return false;
    }
    return true;
  }

  isKindFree(pair: Pair): boolean {
    return this.kindsOf(pair).some(([low, high]) =>
      this.columns.every((column) =>
        column.every(
          (card, row) => row === column.length - 1 || (rankOf(card) !== low && rankOf(card) !== high),
        ),
      ),
    );
  }

  blocksOwnKind(pair: Pair): boolean {
    return !this.clearsAfter(pair, this.kindsOf(pair));
  }

  /** The pair's kind and another, if they could not be cleared together once it is gone. */
  crossingKinds(pair: Pair): Kind[] | undefined {
    const [own] = this.kindsOf(pair);
    if (!own) return undefined;
    const other = this.pairing.kinds.find(
      (kind) => kind !== own && this.standsAlone(kind) && !this.clearsAfter(pair, [own, kind]),
    );
    return other && [own, other];
  }

  /** The cards that the pair uncovers which would then have a free mate. */
  playableUnder(pair: Pair): Card[] {
    const uncovered = pair.map((card) => this.columnOf(card).at(-2)).filter((card) => card !== undefined);
    return uncovered.filter((card) => {
      const isMate = (other: Card): boolean => this.areMates(card, other) && !pair.includes(other);
      return this.free.some(isMate) || uncovered.some(isMate);
    });
  }

  buriedMates(card: Card): Card[] {
    return this.columnOf(card).filter((other) => this.areMates(card, other));
  }

  height([first, second]: Pair): number {
    return this.columnOf(first).length + this.columnOf(second).length;
  }

  private areMates(first: Card, second: Card): boolean {
    return first !== second && this.pairing.matches(rankOf(first), rankOf(second));
  }

  private columnOf(free: Card): readonly Card[] {
    return this.columns.find((column) => column.at(-1) === free) ?? [];
  }

  private standsAlone(kind: Kind): boolean {
    return kind.every((rank) => this.pairing.mates[rank].length === 1);
  }

  private clearsAfter(pair: Pair, kinds: readonly Kind[]): boolean {
    return kindCheck.clears(this.columns, pair, kinds);
  }
}

/** One or two kinds, alone on the table. They have 16 cards at most, so a set of them is a number's bits. */
class KindCheck {
  private readonly mateRanks = new Uint8Array(14);
  private readonly cardsOfRank = new Int32Array(14);
  /** For each card, the rank that it needs, and the card of these kinds that it covers. */
  private readonly needs = new Uint8Array(16);
  private readonly covers = new Int32Array(16);
  private readonly deadEnds = new Set<number>();

  /** Whether the cards of these kinds could all be paired off once `pair` is gone. */
  clears(columns: ColumnPosition, pair: Pair, kinds: readonly Kind[]): boolean {
    const { mateRanks, cardsOfRank, needs, covers, deadEnds } = this;
    let ranks = 0;
    for (const kind of kinds) {
      for (let side = 0; side < 2; side++) {
        ranks |= 1 << kind[side];
        mateRanks[kind[side]] = kind[1 - side];
        cardsOfRank[kind[side]] = 0;
      }
    }
    let count = 0;
    let free = 0;
    for (let at = 0; at < columns.length; at++) {
      const column = columns[at];
      let top = 0;
      for (let row = 0; row < column.length; row++) {
        const card = column[row];
        const rank = rankOf(card);
        if (!(ranks & (1 << rank)) || card === pair[0] || card === pair[1]) continue;
        needs[count] = mateRanks[rank];
        covers[count] = top;
        top = 1 << count++;
        cardsOfRank[rank] |= top;
      }
      free |= top;
    }
    if (deadEnds.size > 0) deadEnds.clear();
    return this.pairsOff(bitsBelow(count), free);
  }

  private pairsOff(left: number, free: number): boolean {
    const { cardsOfRank, needs, covers, deadEnds } = this;
    if (left === 0) return true;
    if (deadEnds.size > 0 && deadEnds.has(left)) return false;
    for (let firsts = free; firsts !== 0; firsts = withoutLowest(firsts)) {
      const first = lowestBit(firsts);
      const mates = withoutLowest(firsts) & cardsOfRank[needs[first]];
      for (let seconds = mates; seconds !== 0; seconds = withoutLowest(seconds)) {
        const second = lowestBit(seconds);
        const gone = (1 << first) | (1 << second);
        if (this.pairsOff(left ^ gone, (free ^ gone) | covers[first] | covers[second])) return true;
      }
    }
    deadEnds.add(left);
    return false;
  }
}

/** A game makes hundreds of checks, so they share their memory. */
const kindCheck = new KindCheck();
