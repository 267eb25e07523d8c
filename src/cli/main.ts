#!/usr/bin/env node
import { EXIT_STATUS, interrupt } from './output/streams.js';
import { runProgram } from './program.js';

process.on('SIGINT', interrupt);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all it wants, which is no failure.
  if (error.code === 'EPIPE' || error.code === 'ECONNRESET') process.exit();
  process.stderr.write(`addend: The results could not be written: ${error.message}.\n`);
  process.exit(EXIT_STATUS.failed);
});

// With standard error closed there is nowhere left to complain, and the results still matter.
process.stderr.on('error', () => {});

await runProgram(process.argv.slice(2));
