import { type ESTree, type Plugin, parseSync, Visitor } from 'vite';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { quote } from '../../src/util/errors.js';
import { listed } from '../../src/util/words.js';

/** The files that list things by game, each as `{ id: 'twelves', … }` in an array. */
const LISTS = /\/src\/(games\/catalogue|web\/features\/lessons\/courses)\.ts$/;
/** Data files, in which a game's id is a key at any depth. */
const DATA = /\/src\/(?!.*node_modules\/).+\.json$/;

/** Reads `ADDEND_WITHOUT`: ids, parted by commas or spaces. */
export function gamesToLeaveOut(setting = ''): string[] {
  const ids = CATALOGUE.map(({ id }) => id);
  const named: string[] = setting.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = named.find((id) => !ids.includes(id));
  if (unknown) {
    throw new Error(`ADDEND_WITHOUT names ${quote(unknown)}, which is no game. Choose ${listed(ids, 'or')}.`);
  }
  if (ids.every((id) => named.includes(id))) {
    throw new Error('ADDEND_WITHOUT leaves out every game. Keep at least one.');
  }
  return named;
}

/** Cuts games out of the source, so that the built files hold no trace of them. */
export function leaveOut(ids: readonly string[]): Plugin {
  return {
    name: 'addend-leave-out',
    enforce: 'pre',
    transform: (source, file) => (ids.length === 0 ? undefined : withoutGames(ids, source, file)),
  };
}

/** A file's text without the games, or nothing if it is not a file that holds games. */
export function withoutGames(ids: readonly string[], source: string, file: string): string | undefined {
  if (DATA.test(file)) {
    return JSON.stringify(JSON.parse(source, (key, value) => (ids.includes(key) ? undefined : value)));
  }
  if (!LISTS.test(file)) return undefined;
  const items = listItems(source, file).filter((item) => ids.includes(idOf(item)));
  const missed = ids.find((id) => !items.some((item) => idOf(item) === id));
  if (missed && file.endsWith('catalogue.ts')) {
    throw new Error(`${quote(missed)} cannot be left out. Write its entry in CATALOGUE with a plain id.`);
  }
  return items
    .sort((first, second) => second.start - first.start)
    .reduce((text, { start, end }) => `${text.slice(0, start)}...[]${text.slice(end)}`, source);
}

function listItems(source: string, file: string): ESTree.ObjectExpression[] {
  const items: ESTree.ObjectExpression[] = [];
  new Visitor({
    ArrayExpression({ elements }): void {
      items.push(...elements.filter((element) => element?.type === 'ObjectExpression'));
    },
  }).visit(parseSync(file, source).program);
  return items;
}

function idOf({ properties }: ESTree.ObjectExpression): string {
  const id = properties
    .filter((property) => property.type === 'Property')
    .find(({ key }) => key.type === 'Identifier' && key.name === 'id');
  return id?.value.type === 'Literal' ? String(id.value.value) : '';
}
