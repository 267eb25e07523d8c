export interface PlayerFile {
  readonly path: string;
  readonly moveSeconds: number;
  /** It may import `addend`, and Node would not find this copy by that name. */
  readonly needsLibrary: boolean;
}

export const DEFAULT_MOVE_SECONDS = 10;

/** A built-in player's name, or a file. */
export type PlayerSpec = string | PlayerFile;

export const isFile = (spec: PlayerSpec): spec is PlayerFile => typeof spec !== 'string';
