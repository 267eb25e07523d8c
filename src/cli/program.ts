import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { AddendError } from '../util/errors.js';
import { capitalised } from '../util/words.js';
import { addSetOption } from './input/game.js';
import { addExamples } from './options.js';
import { isOutOfMemory, OUT_OF_MEMORY } from './output/search-limits.js';
import { EXIT_STATUS, reportError } from './output/streams.js';

/** Only the command that is asked for is loaded, which makes it start sooner. */
const COMMANDS: ReadonlyMap<string, () => Promise<Command>> = new Map([
  ['play', async () => (await import('./commands/play.js')).playCommand()],
  ['games', async () => (await import('./commands/games.js')).gamesCommand()],
  ['deal', async () => (await import('./commands/deal.js')).dealCommand()],
  ['solve', async () => (await import('./commands/solve.js')).solveCommand()],
  ['hint', async () => (await import('./commands/hint.js')).hintCommand()],
  ['review', async () => (await import('./commands/review.js')).reviewCommand()],
  ['puzzle', async () => (await import('./commands/puzzle.js')).puzzleCommand()],
  ['daily', async () => (await import('./commands/daily.js')).dailyCommand()],
  ['auto', async () => (await import('./commands/auto.js')).autoCommand()],
  ['odds', async () => (await import('./commands/odds.js')).oddsCommand()],
  ['compare', async () => (await import('./commands/compare.js')).compareCommand()],
  ['merge', async () => (await import('./commands/merge.js')).mergeCommand()],
]);
const PROGRAM_FLAGS: readonly string[] = ['-h', '--help', '-V', '--version'];

/** Bad input is reported, and sets the exit status. */
export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    await runCommand(args);
  } catch (error) {
    if (error instanceof AddendError) reportError(error.message);
    else if (isOutOfMemory(error)) reportError(OUT_OF_MEMORY);
    // Commander has already printed its help or its error.
    else if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT_STATUS.badInput;
    else throw error;
  }
}

async function runCommand(args: readonly string[]): Promise<void> {
  const manifest: { version: string; description: string } = JSON.parse(
    readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
  );
  const program = new Command('addend')
    .description(manifest.description)
    .version(manifest.version, '-V, --version', 'show the version')
    .helpCommand('help [command]', 'show the options and examples of a command');
  addExamples(program, [
    ['addend', 'play in your browser'],
    ['addend games twelves', 'read the rules'],
    ['addend deal twelves 17', 'see a layout'],
    ['addend solve 10-20-30 27', 'see how to win it'],
    ['addend hint twelves 17', 'get just the next move'],
    ['addend puzzle twelves 1', 'find the move that keeps the win'],
    ['addend odds twelves 1-100000', 'find how many deals can be won'],
  ]);
  reportUsageErrors(program, 'addend');
  const words = withCommandFirst(args);
  const asked = COMMANDS.get(words[0]);
  for (const command of await Promise.all((asked ? [asked] : [...COMMANDS.values()]).map((load) => load()))) {
    reportUsageErrors(command, `addend ${command.name()}`);
    addSetOption(command);
    program.addCommand(command);
  }
  await program.parseAsync(words, { from: 'user' });
}

function withCommandFirst(args: readonly string[]): readonly string[] {
  const [first, second] = args;
  // Commander's own default command would take a misspelt command for an argument of `play`.
  if (first === undefined || (first.startsWith('-') && !PROGRAM_FLAGS.includes(first)))
    return ['play', ...args];
  // It would also answer `help slove` with a whole page, and no word on the misspelling.
  if (first !== 'help' || second === undefined || COMMANDS.has(second)) return args;
  return [second === 'help' ? '--help' : second];
}

function reportUsageErrors(command: Command, invocation: string): void {
  command
    .helpOption('-h, --help', 'show this help')
    .exitOverride()
    .configureOutput({ outputError: (text) => reportError(usageError(text, invocation)) });
}

/** Turns Commander's `error: cause\n(Did you mean …?)` into one line that ends with a fix. */
function usageError(text: string, invocation: string): string {
  const [cause, suggestion] = text.trim().split(/\n\((Did you mean .*)\)$/);
  const sentence = capitalised(cause.replace(/^error: |\.$/g, '').replace(/\p{Cc}/gu, '?'));
  return `${sentence}. ${suggestion ?? `See ${invocation} --help.`}`;
}
