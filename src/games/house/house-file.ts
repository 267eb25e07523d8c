import { decodeText, isGarbled, NOT_TEXT } from '../../util/decode-text.js';
import { jsonFaultLine } from '../../util/json-fault.js';
import type { Entry } from '../catalogue.js';
import { houseEntry, parseRulesJson, RulesError } from './house-rules.js';

export const MOST_RULE_BYTES = 64 * 1024;

export function readHouseFile(bytes: Uint8Array): Entry {
  if (bytes.length > MOST_RULE_BYTES) throw new RulesError('', 'The file is larger than 64 kB.');
  const text = decodeText(bytes);
  if (isGarbled(text)) throw new RulesError('', `The file ${NOT_TEXT}`);
  return houseEntry(parseRulesJson(text, () => ` The fault is on line ${jsonFaultLine(text)}.`));
}
