import { type Entry, rulesKey } from '../../games/catalogue.js';
import { houseEntry, LONGEST_NAME, RulesError } from '../../games/house/house-rules.js';
import { AddendError, badOption, quote } from '../../util/errors.js';
import { indexes } from '../../util/lists.js';
import { listed } from '../../util/words.js';

interface Change {
  readonly flag: '--set' | '--vary';
  readonly field: string;
  /** As it was typed. */
  readonly value: string;
}

export interface Sweep {
  /** Of the game, with what `--set` changed. */
  readonly name: string;
  readonly field: string;
  /** As they were typed, with ranges written out. */
  readonly values: readonly string[];
  /** The game under each value. */
  readonly entries: readonly Entry[];
}

const MOST_VALUES = 50;

/** The game after each `--set FIELD=VALUE`. The rules are checked once all are made, as one may need another. */
export function withSettings(entry: Entry, settings: readonly string[]): Entry {
  return changed(entry, settingsIn(entry, settings));
}

/** The games that `--vary FIELD=A,B,C` asks for. */
export function sweepOf(entry: Entry, settings: readonly string[], text: string): Sweep {
  const fixed = settingsIn(entry, settings);
  const { flag, field, value: list } = changeIn(entry, '--vary', text);
  if (fixed.some((change) => change.field === field)) {
    throw badOption(`Both --set and --vary change ${field}. Choose one.`);
  }
  const hasSlashes = list.includes('/') || list.startsWith('[');
  const values = list.split(hasSlashes ? '/' : ',').flatMap((value) => writtenOut(value.trim()));
  if (values.length > MOST_VALUES) throw tooManyValues();
  const advice =
    isList(entry, field) && !hasSlashes ? ' To vary whole lists, put / between them: 10,20/10,20,30.' : '';
  const entries = values.map((value) => changed(entry, [...fixed, { flag, field, value }], advice));
  const keys = entries.map(({ rules }) => rulesKey(rules));
  const repeat = values.find((_, at) => keys.indexOf(keys[at]) < at);
  if (repeat !== undefined) throw badOption(`--vary has ${quote(repeat)} twice. Give each value once.`);
  return { name: fixed.length > 0 ? nameAfter(entry, fixed) : entry.name, field, values, entries };
}

const tooManyValues = (): AddendError => badOption(`--vary takes at most ${MOST_VALUES} values.`);

function writtenOut(value: string): string[] {
  const [, first, last] = (/^(\d+)\.\.(\d+)$/.exec(value) ?? []).map(Number);
  if (first === undefined) return [value];
  if (last < first) throw badOption(`--vary needs a rising range. Write it as ${last}..${first}.`);
  if (!(last - first < MOST_VALUES)) throw tooManyValues();
  return indexes(last - first + 1).map((step) => String(first + step));
}

/** The last setting of a field is the one that counts. */
const settingsIn = (entry: Entry, settings: readonly string[]): Change[] =>
  settings
    .map((text) => changeIn(entry, '--set', text))
    .filter(({ field }, at, all) => all.findLastIndex((other) => other.field === field) === at);

function changeIn({ name, rules }: Entry, flag: Change['flag'], text: string): Change {
  const fields = Object.keys(rules.mechanic === 'trios' ? { ...rules, taken: rules.taken } : rules).filter(
    (field) => field !== 'mechanic',
  );
  const choice = `The fields of ${name} are ${listed(fields)}.`;
  const [, typed, value] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  if (typed === undefined) throw badOption(`${flag} takes FIELD=VALUE, not ${quote(text)}. ${choice}`);
  const field = fields.find((each) => each.toLowerCase() === typed.trim().toLowerCase());
  if (!field) throw badOption(`${flag} cannot change ${quote(typed)}. ${choice}`);
  return { flag, field, value: value.replace(/\s+/g, ' ').trim() };
}

const isList = ({ rules }: Entry, field: string): boolean => Array.isArray(Reflect.get(rules, field));

function changed(entry: Entry, changes: readonly Change[], advice = ''): Entry {
  const values = changes.map(({ field, value }) => [
    field,
    isList(entry, field) ? listIn(field, value) : wordIn(value),
  ]);
  try {
    const house = houseEntry({ ...entry.rules, ...Object.fromEntries(values) });
    return rulesKey(house.rules) === rulesKey(entry.rules)
      ? entry
      : { ...house, name: nameAfter(entry, changes) };
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const [field, item] = error.field.split('.');
    const own = changes.filter((change) => change.field === field);
    const causes = (own.length > 0 ? own : changes).map(
      (change) => `${change.flag} ${quote(`${change.field}=${change.value}`)}`,
    );
    const place = own.length === 0 ? `, at ${quote(field)}` : item ? `, at item ${Number(item) + 1}` : '';
    const form = item && LIST_FORMS[field] ? ` Write them as ${LIST_FORMS[field].example}.` : '';
    throw new AddendError('bad-rules', `${listed(causes)}${place}: ${error.reason}${form}${advice}`);
  }
}

/** Short enough to be read back from `games --json`. */
function nameAfter({ name }: Entry, changes: readonly Change[]): string {
  const settings = changes.map(({ field, value }) => `${field}=${value}`);
  const fields = changes.map(({ field }) => field);
  const names = [
    `${name} with ${listed(settings)}`,
    `${name} with other ${listed(fields)}`,
    `${name}, changed`,
  ];
  return names.find(({ length }) => length <= LONGEST_NAME) ?? 'House rules';
}

function wordIn(text: string): string | number | boolean {
  const word = text.trim().toLowerCase();
  if (word === 'true' || word === 'false') return word === 'true';
  return /^-?\d+(\.\d+)?$/.test(word) ? Number(word) : word;
}

const ranksIn = (text: string): unknown[] => text.split(/[+-]/).map(wordIn);

/** The lists whose items are more than one word. */
const LIST_FORMS: Readonly<Record<string, { example: string; itemIn(text: string): unknown }>> = {
  pairs: { example: 'A+J,2+T', itemIn: ranksIn },
  sets: {
    example: 'T+T,J+Q+K:same',
    itemIn(text): unknown {
      const [ranks, suits = 'any'] = text.split(/:(.*)/);
      return { ranks: ranksIn(ranks), suits: wordIn(suits) };
    },
  },
};

function listIn(field: string, text: string): unknown {
  if (text === '') return [];
  if (!text.startsWith('[')) return text.split(',').map(LIST_FORMS[field]?.itemIn ?? wordIn);
  try {
    return JSON.parse(text);
  } catch {
    throw badOption(`${quote(`${field}=${text}`)} is not valid JSON. A list needs no brackets, only commas.`);
  }
}
