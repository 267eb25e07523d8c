import type { Card, Deck } from '../cards/card.js';
import type { Game, Position, Status } from '../games/game.js';
import type { Move as PackedMove } from '../games/move.js';
import type { Rules } from '../games/rules.js';
import { meantMove, parseGivenMove } from '../play/given-moves.js';
import { demandLegal } from '../play/record.js';
import { Random, seedFrom } from '../util/random.js';
import { copyOf, moveCode, viewData } from './notation.js';
import type { LiveTurn, Move, Sample, View } from './types.js';

/** What all the turns of one game share. */
export class GameContext {
  private stream: Random | undefined;
  /** A game that is taken up in the middle must not draw the same numbers at every move. */
  private readonly joinedAt: number;

  /** `played` only grows, so a turn needs no copy of it. */
  constructor(
    readonly game: Game,
    readonly deck: Deck,
    readonly played: Move[] = [],
  ) {
    this.joinedAt = played.length;
  }

  /** The seed is made of the opening's face-up cards alone, so no draw can tell where another card lies. */
  get random(): Random {
    if (!this.stream) {
      const { unseen } = this.game.view(this.game.start(this.deck));
      const shown = this.deck.filter((card) => !unseen.includes(card));
      this.stream = new Random(seedFrom(shown) + this.joinedAt * 2 ** 32);
    }
    return this.stream;
  }
}

/** The moves tried on a sample, the last first. */
interface Tried {
  readonly move: Move;
  readonly before: Tried | undefined;
}

/** How a sample came to be: the state that it was drawn at, and that position with its unseen cards shuffled. */
interface Draw {
  readonly at: TurnState;
  readonly position: Position;
}

/** The real position behind a turn. A player is never given it. */
export class TurnState {
  readonly legal: readonly PackedMove[];

  /** `count` is how many of the game's moves led here. */
  constructor(
    readonly context: GameContext,
    readonly position: Position,
    readonly count: number = context.played.length,
    readonly tried?: Tried,
    readonly draw?: Draw,
  ) {
    this.legal = context.game.moves(position);
  }

  moves(): Move[] {
    const tried: Move[] = [];
    for (let step = this.tried; step; step = step.before) tried.push(step.move);
    const played = this.context.played.slice(0, this.count);
    return tried.length > 0 ? played.concat(tried.reverse()) : played;
  }

  view(): View {
    return viewData(this.context.game.view(this.position));
  }

  /** It is made from the view, which places no unseen card. */
  sample(): TurnState {
    const { context } = this;
    const { game } = context;
    // A view does not tell that a game has come round again. By then every card has been seen.
    const isEndless = game.status(this.position) === 'endless';
    const position = isEndless ? this.position : game.sample(game.view(this.position), context.random);
    return new TurnState(context, position, this.count, this.tried, { at: this, position });
  }

  /** The deal on which its moves lead here. A sample's has the unseen cards where the sample put them. */
  deck(): Deck {
    const { context, draw } = this;
    if (!draw) return context.deck;
    const [before, after] = [draw.at.position, draw.position].map((each) =>
      unseenAsTheyLie(context.game, each),
    );
    return draw.at.deck().map((card) => after[before.indexOf(card)] ?? card);
  }

  /** Whether that move led straight here from an earlier state of the same game or sample. */
  follows(earlier: TurnState, move: Move): boolean {
    const { context, count, tried } = this;
    if (this.draw) return tried?.move === move && tried.before === earlier.tried;
    return count === earlier.count + 1 && context.played[earlier.count] === move;
  }

  after(answer: Move): TurnState {
    const { context, position, count, tried, draw } = this;
    const move = this.read(answer);
    const step = { move: moveCode(move), before: tried };
    return new TurnState(context, context.game.apply(position, move), count, step, draw);
  }

  /** The move that a player means. It goes by the rules, whatever was done to the turn's own list. */
  read(answer: unknown): PackedMove {
    for (const move of this.legal) if (moveCode(move) === answer) return move;
    const number = this.moves().length + 1;
    const move = meantMove(this.context.game, this.position, parseGivenMove(String(answer), number), number);
    demandLegal(this.context.game, this.position, move, number);
    return move;
  }
}

function unseenAsTheyLie(game: Game, position: Position): Card[] {
  const { unseen } = game.view(position);
  const cards: Card[] = [];
  game.changeCards(position, (card) => {
    if (unseen.includes(card)) cards.push(card);
    return card;
  });
  return cards;
}

// These are no static methods, because a player can reach those through its turn's constructor.
/** The state behind a turn or a sample. Nothing that depends on a turn's unseen cards may be given back. */
export let stateOfTurn: (given: unknown) => TurnState | undefined;

/** The state behind a sample, whose cards are no secret. */
export let stateOfSample: (given: unknown) => TurnState | undefined;

const isObject = (given: unknown): given is object => typeof given === 'object' && given !== null;

/** The state is in a `#` field, out of a player's reach, and all that a player reads is a copy. */
export class GameTurn implements LiveTurn {
  declare readonly moves: readonly Move[];
  declare readonly view: View;
  readonly legalMoves: readonly Move[];
  readonly #state: TurnState;
  #moves: readonly Move[] | undefined;
  #view: View | undefined;
  #rules: Rules | undefined;

  // Most turns need neither, so each is made when it is read. They are own fields, for spreading and JSON.
  static readonly #MOVES: PropertyDescriptor & ThisType<GameTurn> = {
    enumerable: true,
    configurable: true,
    get() {
      this.#moves ??= this.#state.moves();
      return this.#moves;
    },
    set(moves: readonly Move[]) {
      this.#moves = moves;
    },
  };

  static readonly #VIEW: PropertyDescriptor & ThisType<GameTurn> = {
    enumerable: true,
    configurable: true,
    get() {
      this.#view ??= this.#state.view();
      return this.#view;
    },
    set(view: View) {
      this.#view = view;
    },
  };

  constructor(state: TurnState) {
    this.#state = state;
    this.legalMoves = state.legal.map(moveCode);
    Object.defineProperty(this, 'moves', GameTurn.#MOVES);
    Object.defineProperty(this, 'view', GameTurn.#VIEW);
  }

  get rules(): Rules {
    this.#rules ??= copyOf(this.#state.context.game.rules);
    return this.#rules;
  }

  // The functions are getters so that a player can take them from the turn: `({ random }) => …`.
  get random(): () => number {
    return () => this.#state.context.random.fraction();
  }

  get sample(): () => Sample {
    return () => new SampleTurn(this.#state.sample());
  }

  static {
    stateOfTurn = (given) => (isObject(given) && #state in given ? given.#state : undefined);
  }

  // A player may assign fields of its own by these names, as it could to a plain object.
  static {
    for (const name of ['rules', 'random', 'sample']) {
      Object.defineProperty(GameTurn.prototype, name, {
        set(value: unknown) {
          Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
        },
      });
    }
  }
}

export class SampleTurn extends GameTurn implements Sample {
  readonly #state: TurnState;

  constructor(state: TurnState) {
    super(state);
    this.#state = state;
  }

  static {
    stateOfSample = (given) => (isObject(given) && #state in given ? given.#state : undefined);
  }

  get status(): Status {
    return this.#state.context.game.status(this.#state.position);
  }

  get score(): number {
    return this.#state.context.game.score(this.#state.position);
  }

  get play(): (move: Move) => Sample {
    return (move) => new SampleTurn(this.#state.after(move));
  }
}
