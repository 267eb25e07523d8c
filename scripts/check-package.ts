// Installs Addend in an empty folder, from a tarball or with --git from the last commit, and uses it there.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { examplesIn, withChecks } from './manual-examples.js';

const folder = mkdtempSync(join(tmpdir(), 'addend-package-'));
// npm tells its scripts which project they are in, and the new one must not hear of it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/i.test(name),
  ),
);

function run(command: string, cwd = folder): string {
  console.log(`$ ${command}`);
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function packageSource(): string {
  if (process.argv.includes('--git')) return `git+${pathToFileURL('.').href}`;
  run(`npm pack --silent --pack-destination "${folder}"`, '.');
  return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
}

function checkCommands(): void {
  const addend = (args: string): Record<string, unknown> =>
    JSON.parse(run(`npx --no-install addend ${args} --json`));
  assert.equal(addend('solve twelves 1').verdict, 'winnable');
  assert.equal(addend('odds twelves 1-2000 --threads 2').won, 1147);
}

async function checkPage(): Promise<void> {
  const args = ['node_modules/addend/dist/cli/main.js', 'play', '--no-open', '--port', '0'];
  const server = spawn(process.execPath, args, { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [greeting] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const address = /http:[\d./:]+/.exec(String(greeting))?.[0];
    assert.ok(address, 'addend play prints its address');
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text())?.[1];
    assert.ok(script && (await fetch(new URL(script, address))).ok, 'addend play serves the page');
  } finally {
    server.kill();
  }
}

/** The manual's examples must pass a strict type check with no Node types, and then run. */
function checkLibrary(): void {
  const check = `function check<Value>(actual: Value, expected: NoInfer<Value>): void {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) throw new Error(JSON.stringify(actual));
}`;
  const examples = examplesIn('docs/reference/library.md', 'ts');
  for (const [index, code] of examples.entries()) {
    writeFileSync(join(folder, `example-${index}.ts`), `${withChecks(code)}\n${check}`);
  }
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', lib: ['es2022'], types: [] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  run(`"${resolve('node_modules/.bin/tsc')}" 1>&2`);
  for (const index of examples.keys()) run(`node example-${index}.js`);
}

try {
  const source = packageSource();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(`npm install --prefer-offline --no-audit --no-fund "${source}"`);
  checkCommands();
  await checkPage();
  checkLibrary();
  console.log('The package works.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
