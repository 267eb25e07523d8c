// Reads generated texts with this reader, and with that of each built release whose folder is given.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readDecks } from '../src/index.js';
import { Random } from '../src/util/random.js';
import { GAME_IDS, generatedText } from '../test/reading/generated-texts.js';
import { deckOf } from '../test/reading/writing.js';

const TEXTS = 4000;

const readers: [string, typeof readDecks][] = [['this', readDecks]];
for (const folder of process.argv.slice(2)) {
  readers.push([folder, (await import(pathToFileURL(resolve(folder, 'dist/index.js')).href)).readDecks]);
}
const counts = Object.fromEntries(
  readers.map(([name]) => [name, { right: 0, refused: 0, misread: 0, 'right only there': 0 }]),
);
const random = new Random(1);
for (let deal = 1; deal <= TEXTS; deal++) {
  const id = random.pick(GAME_IDS);
  const { text, codes } = generatedText(id, deckOf(deal), random);
  const outcomes = readers.map(([, read]) => {
    const decks = read(id, text).map(({ deck }) => deck?.join());
    if (decks.some((deck) => deck && deck !== codes.join())) return 'misread';
    return decks.length === 1 && decks[0] ? 'right' : 'refused';
  });
  for (const [at, outcome] of outcomes.entries()) {
    counts[readers[at][0]][outcome]++;
    if (outcome !== 'right' || outcomes[0] === 'right') continue;
    counts[readers[at][0]]['right only there']++;
    console.error(readers[at][0], id, JSON.stringify(text));
  }
}
console.table(counts);
