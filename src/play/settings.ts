import * as v from 'valibot';

const flag = (usual: boolean): v.GenericSchema<unknown, boolean> => v.fallback(v.boolean(), usual);

/** The first option is the usual one. */
function oneOf<const Option extends string | number>(
  ...options: [Option, ...Option[]]
): v.GenericSchema<unknown, Option> {
  return v.fallback(v.picklist(options), options[0]);
}

/** A setting that is missing or makes no sense takes its usual value, and the rest are kept. */
export const SettingsSchema = v.object({
  help: oneOf('guided', 'traditional'),
  pace: oneOf('manual', 'until-trio', 'until-choice'),
  /** From 1, the slowest, to 5. */
  speed: oneOf<number>(3, 1, 2, 4, 5),
  /** What New game deals. */
  deals: oneOf('any', 'winnable', 'easy', 'medium', 'hard'),
  peek: flag(false),
  showsOutlook: flag(false),
  showsClock: flag(true),
  showsStatistics: flag(true),
  theme: oneOf('device', 'light', 'dark', 'contrast'),
  largePrint: flag(false),
  fourColours: flag(false),
  sound: flag(false),
  /** Letters and digits work as shortcuts. */
  shortcuts: flag(true),
  /** The player has been told how to keep their games safe. */
  knowsOfBackups: flag(false),
  /** The ids of the games that need no introduction. */
  knownGames: v.fallback(v.array(v.string()), []),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

export const USUAL_SETTINGS: Settings = v.parse(SettingsSchema, {});

/** What the player has chosen here stands. A setting still at its usual value takes the backup's. */
export function mergeSettings(own: Settings, imported: Settings): Settings {
  const chosen = Object.entries(own).filter(
    ([name, value]) => value !== USUAL_SETTINGS[name as keyof Settings],
  );
  const knownGames = [...new Set([...own.knownGames, ...imported.knownGames])];
  return { ...imported, ...Object.fromEntries(chosen), knownGames };
}
