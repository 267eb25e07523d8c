import type { Stage } from '../expert.js';

export type StepId = 'harmless' | 'dig' | 'over-mate' | 'tall' | 'one-kind' | 'two-kinds';

interface Titled {
  readonly title: string;
  readonly text: string;
}

/* A way to play that a person can follow with real cards. `method.ts` does what these words say. */

export const STEPS: Readonly<Record<StepId, Titled>> = {
  harmless: {
    title: 'Take what can’t hurt',
    text: 'A pair can’t hurt if either card has just one mate outside its own column, or if every card left of its kind is free.',
  },
  dig: {
    title: 'Dig where it helps',
    text: 'Prefer the pair that uncovers the most cards that could be played next.',
  },
  'over-mate': {
    title: 'Lift a card off its mate',
    text: 'Look at the pair’s own two cards. Prefer the pair in which more of them have a mate anywhere under them.',
  },
  tall: {
    title: 'Play from tall columns',
    text: 'Prefer the pair whose two columns hold the most cards.',
  },
  'one-kind': {
    title: 'Check its kind',
    text: 'Picture your pair gone, and the rest of its kind alone in their columns. If they could not all be paired off, the pair fails, and you choose again without it. If every pair fails, the game is lost.',
  },
  'two-kinds': {
    title: 'Check two kinds',
    text: 'With your pair gone, find each kind that lies somewhere over a card of your kind, and also somewhere under one, in any column. Picture that kind and yours alone. If they could not all be paired off, the pair fails.',
  },
};

export interface StageWords {
  readonly title: string;
  /** What it adds to the stage before. */
  readonly steps: readonly StepId[];
  /** How its steps are used. */
  readonly use: string;
}

export const STAGE_WORDS: Readonly<Record<Stage, StageWords>> = {
  1: {
    title: 'Choose a pair',
    steps: ['harmless', 'dig', 'over-mate', 'tall'],
    use: 'Go down the steps until one pair is left. If several can’t hurt, or tie to the end, take the leftmost, by its left card and then its right. Spares are columns of one, on the right.',
  },
  2: {
    title: 'Check its kind',
    steps: ['one-kind'],
    use: 'Choose as in stage 1, then check that pair, unless it can’t hurt or is the only one.',
  },
  3: {
    title: 'Check two kinds',
    steps: ['two-kinds'],
    use: 'If your pair passes stage 2, check it further.',
  },
};
