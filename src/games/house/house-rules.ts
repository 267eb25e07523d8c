import * as v from 'valibot';
import { AddendError, quote } from '../../util/errors.js';
import type { Entry } from '../catalogue.js';
import { MECHANIC_NAMES, mechanicNamed } from '../mechanics.js';
import type { Rules } from '../rules.js';
import { oneOf } from './schema.js';

/** The id of every house rule. It is their content that tells them apart. */
export const HOUSE_ID = 'house';
export const LONGEST_NAME = 60;
const LONGEST_SUMMARY = 300;

/** For a form that has words of its own: a list is too short or too long, or holds something twice. */
export type RulesProblem = 'length' | 'repeat' | 'other';

/** Bad house rules, with the field at fault for a form to point at. */
export class RulesError extends AddendError {
  constructor(
    readonly field: string,
    readonly reason: string,
    readonly problem: RulesProblem = 'other',
  ) {
    super('bad-rules', `House rules${field && `, at ${quote(field)}`}: ${reason}`);
  }
}

/** Printable, on one line, and unable to turn the text around it backwards. */
function lineOfText(longest: number): v.GenericSchema<unknown, string> {
  const message = `one line of text, of up to ${longest} characters`;
  const isPlain = (text: string): boolean =>
    !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u.test(text);
  return v.pipe(v.string(message), v.trim(), v.maxLength(longest, message), v.check(isPlain, message));
}

/** What `addend games GAME --json` prints. Its `game` only says where the rules started from. */
const NamedSchema = v.strictObject(
  {
    game: v.optional(v.string('text')),
    name: v.optional(lineOfText(LONGEST_NAME)),
    summary: v.optional(lineOfText(LONGEST_SUMMARY)),
    rules: v.unknown(),
  },
  'an object',
);

const MechanicSchema = v.object({ mechanic: oneOf(MECHANIC_NAMES) }, 'an object');

/** `where` is for text that has lines. */
export function parseRulesJson(text: string, where?: () => string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new RulesError('', `This is not valid JSON.${where?.() ?? ''}`);
  }
}

/** Takes rules by themselves, or `{ name, rules }`. */
export function houseEntry(data: unknown): Entry {
  const isBare = typeof data === 'object' && data !== null && 'mechanic' in data;
  const { name, summary, rules } = checked(NamedSchema, isBare ? { rules: data } : data);
  return {
    id: HOUSE_ID,
    name: name || 'House rules',
    summary: summary || 'A game with house rules.',
    story: '',
    rules: checkRules(rules),
  };
}

/** Returns the rules in their standard form, in which equal rules have equal JSON. */
export function checkRules(data: unknown): Rules {
  const mechanic = mechanicNamed(checked(MechanicSchema, data).mechanic);
  const rules = checked(mechanic.schema, data);
  const fault = mechanic.faultIn(rules);
  if (fault) throw new RulesError(fault.field, fault.reason);
  return rules;
}

function checked<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  if (Array.isArray(data)) throw new RulesError('', 'It must be an object, not a list.');
  const { success, output, issues } = v.safeParse(schema, data, { abortPipeEarly: true });
  if (success) return output;
  // A misspelt key also leaves a key missing, but the misspelling is the cause.
  const unknownKey = issues.find(({ expected }) => expected === 'never');
  const issue = unknownKey ?? issues[0];
  const field = v.getDotPath(issue) ?? '';
  if (unknownKey) throw new RulesError(field, 'There is no such field. Check its spelling, or remove it.');
  if (field && issue.input === undefined) throw new RulesError(field, 'It is missing.');
  const isShort = issue.kind === 'schema' && (typeof issue.input !== 'object' || issue.input === null);
  const given = typeof issue.input === 'string' ? quote(issue.input) : String(isShort && issue.input);
  throw new RulesError(
    field,
    `It must be ${issue.message}${isShort ? `, not ${given}` : ''}.`,
    problemOf(issue),
  );
}

function problemOf({ type, input }: v.BaseIssue<unknown>): RulesProblem {
  if (!Array.isArray(input)) return 'other';
  if (type === 'min_length' || type === 'max_length') return 'length';
  // The only check that is made of a whole list is that of `distinct`.
  return type === 'check' ? 'repeat' : 'other';
}
