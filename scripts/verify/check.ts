import type { NumberedDeal } from '../../src/cards/deals.js';
import type { Expert } from '../../src/games/expert.js';
import type { Outside, Reference } from './reference.js';

/** One game, and the deals to try it on. */
export interface Trial {
  readonly id: string;
  readonly expert: Expert;
  readonly deals: readonly NumberedDeal[];
  readonly reference: Reference | undefined;
  readonly outside: Outside | undefined;
}

export interface Report {
  /** What was compared with what. */
  readonly summary: string;
  readonly faults: readonly string[];
}

/** Undefined when the check does not apply to the game. */
export type Check = (trial: Trial) => Report | undefined;

export function faultsIn(
  deals: readonly NumberedDeal[],
  faultOf: (deal: NumberedDeal, index: number) => string | undefined,
): string[] {
  return deals.flatMap((deal, index) => {
    const fault = faultOf(deal, index);
    return fault ? [`deal ${deal.name}: ${fault}`] : [];
  });
}

export function mismatch(found: string, expected: string): string | undefined {
  return found === expected ? undefined : `found "${found}", expected "${expected}"`;
}
