import { DECADE_JOBS } from './decade.js';
import type { Job } from './figures.js';
import { PLAYER_JOBS } from './players.js';
import { TRIO_JOBS } from './trios.js';
import { TWELVES_JOBS } from './twelves.js';

export const JOBS: readonly Job[] = [...PLAYER_JOBS, ...TWELVES_JOBS, ...TRIO_JOBS, ...DECADE_JOBS];
