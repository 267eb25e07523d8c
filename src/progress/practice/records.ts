import * as v from 'valibot';
import { MistakeSchema } from './mistakes.js';
import { PuzzleTrySchema } from './puzzles.js';
import { SpottingSchema } from './spotting.js';

export const PracticeSchema = v.variant('kind', [PuzzleTrySchema, MistakeSchema, SpottingSchema]);

export type PracticeRecord = Readonly<v.InferOutput<typeof PracticeSchema>>;
export type PracticeOf<Kind extends PracticeRecord['kind']> = Extract<PracticeRecord, { kind: Kind }>;
