import * as v from 'valibot';
import { number, oneOf, YesOrNo } from '../house/schema.js';
import type { Mechanic } from '../mechanic.js';
import { LIMITS, type PyramidRules } from '../rules.js';
import { PyramidGame } from './game.js';
import { pyramidLayout } from './layout.js';

export const PYRAMID: Mechanic<PyramidRules> = {
  schema: v.strictObject({
    mechanic: v.literal('pyramid'),
    passes: number(LIMITS.passes, 'unlimited'),
    goal: oneOf(['pyramid', 'all-cards']),
    stockInPlay: YesOrNo,
    pairsWithCover: YesOrNo,
  }),
  // Every mix of these rules is a game.
  faultIn: () => undefined,
  createGame: (rules) => new PyramidGame(rules),
  layoutOf: pyramidLayout,
};
