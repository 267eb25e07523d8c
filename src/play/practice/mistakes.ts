import * as v from 'valibot';
import { PracticeFields } from '../save-format.js';

export const MistakeSchema = v.object({ ...PracticeFields, kind: v.literal('mistake'), link: v.string() });
