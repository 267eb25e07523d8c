export type MethodStepId = 'harmless' | 'one-kind' | 'two-kinds' | 'dig' | 'tall';

export interface MethodStep {
  readonly id: MethodStepId;
  readonly title: string;
  readonly text: string;
}

/** Read before the steps. */
export const METHOD_PREAMBLE =
  'Before each move, find the free pairs and go down the steps until one pair is left. Skip a step that would rule out them all. A kind is one sort of pair, such as the fours and eights, and the spares count as columns of one, on the right.';

/** A way to play that a person can follow with real cards. `method.ts` does exactly what these words say. */
export const METHOD_STEPS: readonly MethodStep[] = [
  {
    id: 'harmless',
    title: 'Take what can’t hurt',
    text: 'A pair can’t hurt if one of its cards has no other mate outside its own column, or if every card left of its kind is free. Take such a pair at once, the leftmost first.',
  },
  {
    id: 'one-kind',
    title: 'Don’t block its own kind',
    text: 'Picture the pair gone, and only the rest of its kind on the table. If those cards could not all be paired off, rule the pair out.',
  },
  {
    id: 'two-kinds',
    title: 'Don’t let two kinds cross',
    text: 'Picture the same cards with each other kind in turn. If the two kinds together could not all be paired off, rule the pair out.',
  },
  {
    id: 'dig',
    title: 'Dig where it helps',
    text: 'Keep the pairs that uncover the most cards that could be played next. Among those, prefer cards with a mate buried in their own column: two such cards beat one.',
  },
  {
    id: 'tall',
    title: 'Play from tall columns',
    text: 'Take the pair whose two columns hold the most cards. In a tie, take the leftmost.',
  },
];
