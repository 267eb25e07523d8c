import { Command } from 'commander';
import { CATALOGUE, type Entry } from '../../games/catalogue.js';
import { describeRules } from '../../games/descriptions.js';
import type { RulesSection } from '../../games/game.js';
import { gameData } from '../../library/notation.js';
import { loadEntry } from '../input/game.js';
import { addExamples, GAME_HELP } from '../options.js';
import { print } from '../output/streams.js';
import { paragraph, style } from '../output/style.js';

export function gamesCommand(): Command {
  const command = new Command('games')
    .description("list the games, or give one's rules")
    .argument('[game]', GAME_HELP)
    .option('--json', 'print one JSON object a game')
    .action(showGames);
  return addExamples(command, [
    ['addend games', 'every game'],
    ['addend games 10-20-30', 'its rules in words'],
    ['addend games twelves --json > ours.json', 'house rules to start from'],
    ['addend games ours.json', 'check them, and read them in words'],
  ]);
}

async function showGames(gameId: string | undefined, options: { readonly json?: boolean }): Promise<void> {
  const entry = gameId === undefined ? undefined : await loadEntry(gameId);
  if (options.json) for (const each of entry ? [entry] : CATALOGUE) print(JSON.stringify(gameData(each)));
  else if (entry) printRules(entry);
  else printList();
}

function printList(): void {
  const width = Math.max(...CATALOGUE.map(({ id }) => id.length));
  for (const { id, summary } of CATALOGUE) print(`${style.bold(id.padEnd(width))}  ${summary}`);
}

function printRules({ name, summary, story, rules }: Entry): void {
  const sections: RulesSection[] = [
    { title: name, text: `${summary} ${story}`.trim() },
    ...describeRules(rules),
  ];
  print(sections.map(({ title, text }) => [style.bold(title), ...paragraph(text)].join('\n')).join('\n\n'));
}
