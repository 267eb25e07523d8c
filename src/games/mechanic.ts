import type { Game } from './game.js';
import type { Schema } from './house/schema.js';
import type { Fault } from './house/soundness.js';
import type { Layout } from './layout.js';
import type { Rules } from './rules.js';

/** All that the engine needs of a mechanic but its `Expert`, which is listed apart so that it can load later. */
export interface Mechanic<Own extends Rules = Rules> {
  /** The shape of its rules. It puts them in standard form. */
  readonly schema: Schema<Own>;
  /** What stops well-formed rules from being a game. */
  faultIn(rules: Own): Fault | undefined;
  createGame(rules: Own): Game;
  /** For a game that this mechanic made. */
  layoutOf(game: Game): Layout;
}
