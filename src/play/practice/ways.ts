import * as v from 'valibot';
import { PracticeFields } from '../save-format.js';

export const WaySchema = v.object({ ...PracticeFields, kind: v.literal('way'), link: v.string() });
