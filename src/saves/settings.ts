import * as v from 'valibot';
import { LONGEST_SENDER_NAME } from '../links/claim.js';

const flag = (usual: boolean): v.GenericSchema<unknown, boolean> => v.fallback(v.boolean(), usual);

/** The first option is the usual one. */
function oneOf<const Option extends string | number>(
  ...options: [Option, ...Option[]]
): v.GenericSchema<unknown, Option> {
  return v.fallback(v.picklist(options), options[0]);
}

export const FELTS = ['green', 'blue', 'wine', 'slate'] as const;
export const CARD_BACKS = ['lattice', 'waves', 'tartan', 'sunburst'] as const;

/** A setting that is missing or makes no sense takes its usual value, and the rest are kept. */
export const SettingsSchema = v.object({
  help: oneOf('guided', 'traditional'),
  pace: oneOf('manual', 'until-trio', 'until-choice'),
  /** From 1, the slowest, to 5. */
  speed: oneOf<number>(3, 1, 2, 4, 5),
  /** What New game deals. */
  deals: oneOf('easy', 'any', 'winnable', 'medium', 'hard'),
  peek: flag(false),
  /** The stage of the method that hints keep to, in a columns game. At 0 they give the best move. */
  hintStage: oneOf(0, 1, 2, 3),
  /** Selecting a card lights the cards that it could pair with. */
  lightsMates: flag(true),
  /** In Guided play, a tap on any card of an open trio takes it. */
  takesInOneTap: flag(false),
  /** A quicker pace has been suggested. */
  knowsOfPaces: flag(false),
  showsOutlook: flag(false),
  showsClock: flag(true),
  showsStatistics: flag(true),
  /** Games that were played along with real cards are in the statistics. */
  countsRealCards: flag(true),
  theme: oneOf('device', 'light', 'dark', 'contrast'),
  felt: oneOf(...FELTS),
  cardBack: oneOf(...CARD_BACKS),
  largePrint: flag(false),
  leftHanded: flag(false),
  fourColours: flag(false),
  sound: flag(false),
  /** Letters and digits work as shortcuts. */
  shortcuts: flag(true),
  /** The player has been told how to keep their games safe. */
  knowsOfBackups: flag(false),
  /** What a shared result is signed with, and a few letters that tell this player's links from other people's. */
  senderName: v.fallback(v.pipe(v.string(), v.maxLength(LONGEST_SENDER_NAME)), ''),
  senderId: v.fallback(v.string(), ''),
  /** The ids of the games that need no introduction. */
  knownGames: v.fallback(v.array(v.string()), []),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

export const USUAL_SETTINGS: Settings = v.parse(SettingsSchema, {});

/** Only what the player has chosen is stored, so that a choice is never taken for a setting left alone. */
export type Chosen = Partial<Settings>;

/** Version 1 stored every setting. Those at their usual value are taken as left alone, but for the kind of deal. */
export function chosenIn(stored: unknown): Chosen {
  if (typeof stored !== 'object' || stored === null) return {};
  const isChosen = ([name, value]: [string, unknown]): boolean =>
    name in stored &&
    ('version' in stored || name === 'deals' || value !== USUAL_SETTINGS[name as keyof Settings]);
  return Object.fromEntries(Object.entries(v.parse(SettingsSchema, stored)).filter(isChosen));
}

/** What an import changes. A choice made here stands, and what it takes becomes one. */
export function settingsToImport(chosen: Chosen, imported: Settings): Chosen {
  const taken = Object.entries(imported).filter(
    ([name, value]) => !(name in chosen) && value !== USUAL_SETTINGS[name as keyof Settings],
  );
  const knownGames = [...new Set([...(chosen.knownGames ?? []), ...imported.knownGames])];
  return { ...Object.fromEntries(taken), knownGames };
}
