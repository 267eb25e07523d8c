import { LAST_STAGE, type Stage } from '../games/expert.js';

/** The name of a stage's figure among the published studies. */
export const stageFigure = (stage: Stage): string =>
  stage === LAST_STAGE ? 'The method' : `The method, stage ${stage}`;
