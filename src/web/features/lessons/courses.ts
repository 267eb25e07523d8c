import { STAGE_WORDS, type StepId } from '../../../games/columns/method-words.js';
import type { Stage } from '../../../games/expert.js';

/** Cards and moves are written in the usual notation: `4C 9H`, `4C+8H deal`. */
export type Content = WalkThrough | TrapLesson | StageLesson;

interface Listing {
  readonly title: string;
  readonly summary: string;
}

/** The opening of a numbered deal, with a word about each move. */
export interface WalkThrough extends Listing {
  readonly kind: 'walk-through';
  readonly deal: string;
  readonly stages: readonly WalkStep[];
  readonly closing: string;
}

export interface WalkStep {
  readonly text: string;
  /** Any one of these leads to the next stage. */
  readonly moves: string;
}

/** A small position that is won or lost by its first move. */
export interface TrapLesson extends Listing {
  readonly kind: 'trap';
  /** Each from its most covered card to its free one. */
  readonly columns: readonly string[];
  readonly spares: readonly string[];
  readonly task: string;
  /** The cards that show the danger. */
  readonly sign: string;
  readonly trap: Trap;
  readonly moral: string;
  readonly credit: string;
}

export interface Trap {
  /** Every move that loses. */
  readonly moves: string;
  readonly why: string;
  /** The cards that can then never leave. */
  readonly blocking: string;
}

/** One stage of the method, which the player follows to the end of a few games. */
export interface StageLesson extends Listing {
  readonly kind: 'stage';
  readonly stage: Stage;
  readonly endings: readonly Ending[];
}

/** The end of a numbered deal, where one step tells the only safe pair from the rest. Spares would leave a phone no room for a picture. */
export interface Ending {
  readonly step: StepId;
  readonly deal: string;
  /** How many moves the method has made. */
  readonly after: number;
  readonly task: string;
  /** The check is pictured for the player before they choose. */
  readonly showsCheck?: boolean;
}

const CREDIT = 'After Randy Rasa’s notes on strategy.';

const TWELVES_DANGER_SIGNS: readonly TrapLesson[] = [
  {
    kind: 'trap',
    title: 'Pairs that cross',
    summary: 'Each covers a card that the other needs.',
    columns: ['5H 4C 9H', '7S 3D 8S', 'KC 3S', 'QD 9D'],
    spares: [],
    task: 'A 9 covers a 4, and an 8 covers a 3. Clear the table.',
    sign: '4C 9H 3D 8S',
    trap: {
      moves: '3S+9D',
      why: '9♥ now needs the 3 under 8♠, and 8♠ needs the 4 under 9♥.',
      blocking: '4C 9H 3D 8S',
    },
    moral: 'When two pairs cross, use a mate from elsewhere to part them.',
    credit: CREDIT,
  },
  {
    kind: 'trap',
    title: 'A buried rank',
    summary: 'It lies deep, and its mates are near the surface.',
    columns: ['5C 5D QH 4D', 'KS 8C 7H', 'JC 7S', 'AD 5H', '9H 7D'],
    spares: ['3S'],
    task: 'Two fives lie deep, and three sevens are waiting. Clear the table.',
    sign: '5C 5D 7H 7S 7D',
    trap: {
      moves: '5H+7S 5H+7D',
      why: '7♥ needs a five from under 4♦, and 4♦ needs the 8 under 7♥.',
      blocking: '5C 5D 4D 8C 7H',
    },
    moral: 'When a rank is buried, spend its free card on digging out the rest.',
    credit: CREDIT,
  },
  {
    kind: 'trap',
    title: 'A card over its mate',
    summary: 'Two cards in one column can never leave together.',
    columns: ['9C 4H 3D', 'QS 8S 9H', 'KD 3S'],
    spares: [],
    task: '3♦ and 9♣ share a column, so they cannot pair. Clear the table.',
    sign: '9C 3D',
    trap: {
      moves: '9H+3S',
      why: '3♦ needs a nine, and the only one left lies under it.',
      blocking: '9C 3D',
    },
    moral: 'A card that lies over its mate needs another mate. Keep one for it.',
    credit: CREDIT,
  },
  {
    kind: 'trap',
    title: 'Sixes together',
    summary: 'A six has only three mates, not four.',
    columns: ['6C TD 6H', 'AS 6D', 'JH 6S'],
    spares: ['2C'],
    task: 'A six goes only with a six, and two share a column. Clear the table.',
    sign: '6C 6H',
    trap: {
      moves: '6D+6S',
      why: 'The last two sixes need each other, and one lies under the other.',
      blocking: '6C 6H',
    },
    moral: 'Two sixes in a column need both the others. Three can never be cleared.',
    credit: CREDIT,
  },
  {
    kind: 'trap',
    title: 'Save the spares',
    summary: 'Keep what uncovers nothing, and play from tall columns.',
    columns: ['5C QD TH 4H', '7S 8D', '8S KH 2C'],
    spares: ['4S'],
    task: 'Two fours are free. See what each uncovers, and clear the table.',
    sign: '4H 4S',
    trap: {
      moves: '8D+4S',
      why: 'The spare freed nothing. 4♥ needs the 8 under 2♣, and 2♣ the 10 under 4♥.',
      blocking: 'TH 4H 8S 2C',
    },
    moral: 'A spare, or the last of a column, can wait. Play from the tall columns.',
    credit: CREDIT,
  },
];

const stageLesson = (stage: Stage, summary: string, endings: readonly Ending[]): StageLesson => ({
  kind: 'stage',
  title: `The method, stage ${stage}: ${STAGE_WORDS[stage].title.toLowerCase()}`,
  summary,
  stage,
  endings,
});

/** A function, since a build without Twelves would keep calls that are made as the file loads. */
const twelvesMethod = (): readonly StageLesson[] => [
  stageLesson(1, 'Four steps, with nothing to picture.', [
    {
      step: 'harmless',
      deal: '111',
      after: 18,
      task: 'A pair can’t hurt if either card has just one mate outside its own column. Which pair is that?',
    },
    {
      step: 'dig',
      deal: '52',
      after: 20,
      task: 'Either pair could hurt. Which uncovers more cards that you could play next?',
    },
    {
      step: 'over-mate',
      deal: '4581',
      after: 21,
      task: 'These pairs dig equally well. Which has a card that lies over one of its own mates?',
    },
    {
      step: 'tall',
      deal: '924',
      after: 21,
      task: 'These pairs are equal so far. Which comes from the taller columns?',
    },
  ]),
  stageLesson(2, 'Look before you take it.', [
    {
      step: 'one-kind',
      deal: '7844',
      after: 21,
      task: 'Stage 1 chooses 5♠ + 7♠. Picture the fives and sevens that it leaves. If they can’t all go, take the next best pair.',
      showsCheck: true,
    },
    {
      step: 'one-kind',
      deal: '7939',
      after: 18,
      task: 'Choose a pair, and picture the rest of its kind. If they can’t all go, take the next best.',
    },
  ]),
  stageLesson(3, 'See two kinds cross before they do.', [
    {
      step: 'two-kinds',
      deal: '4714',
      after: 22,
      task: '3♠ + 9♦ passes stage 2. But aces and jacks lie over and under the other 3 and 9, so picture both kinds. If they can’t all go, take another pair.',
      showsCheck: true,
    },
    {
      step: 'two-kinds',
      deal: '2754',
      after: 19,
      task: 'Choose a pair. Does another kind lie both over and under the rest of its kind? Then picture the two together.',
    },
  ]),
];

export const TEN_TWENTY_THIRTY_WALK_THROUGH: WalkThrough = {
  kind: 'walk-through',
  title: 'How to play',
  summary: 'Learn 10-20-30 in a minute, by playing.',
  deal: '131821',
  stages: [
    { moves: 'deal', text: 'The aim is to clear all seven piles. Tap Deal to give pile 1 a card.' },
    { moves: 'deal', text: 'You want a trio: three cards that make 10, 20 or 30. None yet, so tap Deal.' },
    {
      moves: '3D+6C+AD',
      text: 'An ace counts 1, so 3 + 6 + A is 10. Tap those three, at the bottom of pile 2.',
    },
    { moves: 'deal', text: 'A trio goes under the hand, and comes round again later. Tap Deal.' },
    { moves: 'TS+JC+KD', text: 'J, Q and K count 10. A trio may use both ends of a pile: tap 10, J and K.' },
    { moves: 'deal', text: 'Three from either end, or two from one and one from the other. Tap Deal.' },
    {
      moves: 'AS+9H+QC',
      text: 'Pile 5 is next, and is just A + 9 + Q: 20. Take it now to clear it for good.',
    },
    { moves: 'deal', text: 'Never pass a trio by. That is a miss, and after one you cannot win. Tap Deal.' },
    { moves: '4D+JD+6S TH+4D+6S', text: 'A choice! Take 4 + J + 6, or 10 + 4 + 6. Choices decide the game.' },
  ],
  closing: 'Clear every pile to win. If the hand runs out with no trio to take, you lose.',
};

export const TWELVES_WALK_THROUGH: WalkThrough = {
  kind: 'walk-through',
  title: 'How to play',
  summary: 'Learn Twelves in a minute, by playing.',
  deal: '4',
  stages: [
    { moves: 'TC+2S', text: 'The last card of a column is free. Tap two that make 12: 10♣ and 2♠.' },
    { moves: '5S+7C', text: 'That freed two fives. Suits do not matter: take 5♠ with 7♣.' },
    { moves: 'AH+JH', text: 'An ace counts 1 and a jack 11, so they make 12. Take A♥ with J♥.' },
    { moves: 'QH+KS', text: 'Queens and kings have no number. They go with each other: take Q♥ and K♠.' },
    { moves: '8S+4D', text: 'The four single cards are spares, always free. Take 8♠ with the spare 4♦.' },
    { moves: '9H+3D', text: 'Look at what a move uncovers. The spare 3♠ frees nothing, so take 9♥ with 3♦.' },
  ],
  closing: 'Clear the table to win. If no pair is free, you lose. This one can still be won.',
};

const DECADE_WALK_THROUGH: WalkThrough = {
  kind: 'walk-through',
  title: 'How to play',
  summary: 'Learn Decade in a minute, by playing.',
  deal: '195778',
  stages: [
    { moves: 'deal', text: 'You want a trio: three cards that make 10, 20 or 30. None yet, so tap Deal.' },
    { moves: '8D+7C+5H', text: 'The last three make 20. Tap 8, 7 and 5 to take them.' },
    {
      moves: 'deal',
      text: 'A trio is discarded for good. The aim is to discard every card but one. Tap Deal.',
    },
    { moves: 'deal', text: 'Each new card goes on the end of the row. Tap Deal.' },
    { moves: 'deal', text: 'J, Q and K count 10, so these make 25. Tap Deal.' },
    {
      moves: 'deal',
      text: 'A trio is three from either end, or two from one and one from the other. Tap Deal.',
    },
    { moves: 'deal', text: 'An ace counts 1. There is no trio yet, so tap Deal.' },
    {
      moves: 'deal',
      text: '8 + A + A is 10, but you may pass a trio over in the hope of better. Tap Deal to pass this one.',
    },
    {
      moves: 'AC+3S+6C',
      text: 'Now both ends make a trio: the first card, 6, with the last two, A and 3. Take it.',
    },
    { moves: 'AD+9H+KC', text: 'That opened another, for the other ace. Take 9, K and A.' },
  ],
  closing:
    'Passing paid this time, but taking is usually best. End with one card to win. It will be a ten, so keep the last.',
};

/** The two Pyramid games open alike, and part only in how they end. */
const pyramidWalkThrough = (closing: string): WalkThrough => ({
  kind: 'walk-through',
  title: 'How to play',
  summary: 'Learn Pyramid in a minute, by playing.',
  deal: '9518',
  stages: [
    { moves: '3S+TC', text: 'A card that nothing covers is free. Tap two that make 13: 3♠ and 10♣.' },
    { moves: 'KD', text: 'A king is 13 by itself, and leaves alone. Tap K♦.' },
    { moves: 'JC+2H', text: 'That freed J♣. An ace counts 1, a jack 11 and a queen 12: take J♣ with 2♥.' },
    { moves: '8C+5S', text: 'The top card of the stock is free too. Take its 5♠ with 8♣.' },
    { moves: 'deal', text: 'No pair is free. Tap Deal to move the stock’s top card to the waste.' },
    { moves: '6D+7S', text: 'The top of the waste stays free, should you need it. Now take 7♠ with 6♦.' },
  ],
  closing,
});

interface Course {
  /** The game's id. A build that leaves the game out drops its course too. */
  readonly id: string;
  readonly contents: readonly Content[];
}

export const COURSES: readonly Course[] = [
  { id: '10-20-30', contents: [TEN_TWENTY_THIRTY_WALK_THROUGH] },
  { id: 'twelves', contents: [TWELVES_WALK_THROUGH, ...TWELVES_DANGER_SIGNS, ...twelvesMethod()] },
  {
    id: 'pyramid',
    contents: [
      pyramidWalkThrough('Clear the pyramid to win, in three passes through the stock. This one can be won.'),
    ],
  },
  {
    id: 'pyramid-classic',
    contents: [
      pyramidWalkThrough('Take all 52 cards to win, in one pass through the stock. This one can be won.'),
    ],
  },
  { id: 'decade', contents: [DECADE_WALK_THROUGH] },
];
