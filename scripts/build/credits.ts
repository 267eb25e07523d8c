import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Marked } from 'marked';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { findEntry } from '../../src/games/catalogue.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
/** These reach the page through a plugin or as a tool's own helpers, so no bundle names them. */
const UNLISTED: readonly string[] = [
  '@letele/playing-cards',
  'rolldown',
  'vite',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
];
const STYLES = `:root { color-scheme: light dark; font: 1.0625rem / 1.4 system-ui, sans-serif; }
body { max-width: 46rem; margin: auto; padding: 1rem; }
a, code { overflow-wrap: anywhere; }
th, td { padding: 0.25rem 0.75rem 0.25rem 0; text-align: left; vertical-align: top; }
pre { font-size: 0.85rem; white-space: pre-wrap; }`;

const read = (...path: string[]): string => readFileSync(join(ROOT, ...path), 'utf8');

interface CreditsPlugins {
  readonly page: Plugin;
  worker(): Plugin;
}

/** Writes credits.html: docs/credits.md, then the licence of every package in the page or a worker. */
export function credits(leftOut: readonly string[]): CreditsPlugins {
  const packages = new Set(UNLISTED);
  const collect = (bundle: Rolldown.OutputBundle): void => {
    for (const name of packagesIn(bundle)) packages.add(name);
  };
  return {
    worker: () => ({ name: 'addend-worker-credits', generateBundle: (_, bundle) => collect(bundle) }),
    page: {
      name: 'addend-credits',
      generateBundle(_, bundle): void {
        collect(bundle);
        const styles = this.getFileName(
          this.emitFile({ type: 'asset', name: 'credits.css', source: STYLES }),
        );
        const text = [creditsWithout(leftOut), notices([...packages].sort())].join('\n\n');
        this.emitFile({ type: 'asset', fileName: 'credits.html', source: pageOf(text, styles) });
      },
    },
  };
}

function packagesIn(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^./][^/]*)/.exec(normalizePath(path))?.[1] ?? []);
}

/** A game's section goes with the game, and links to the manual go since the page has none. */
function creditsWithout(leftOut: readonly string[]): string {
  const headings = leftOut.map((id) => `## ${findEntry(id).name}`);
  return read('docs/credits.md')
    .split(/^(?=## )/m)
    .filter((section) => !headings.includes(section.split(/\r?\n/)[0]))
    .join('')
    .replace(/\[([^\]]+)\]\((?!https:)[^)]+\)/g, '$1');
}

function notices(packages: readonly string[]): string {
  const notice = (name: string, text: string): string => `### ${name}\n\n~~~~~~\n${text.trim()}\n~~~~~~`;
  const all = packages.map((name) => notice(name, licenceOf(name)));
  return ['## Licence notices', notice('Addend', read('LICENSE')), ...all].join('\n\n');
}

function licenceOf(name: string): string {
  const files = readdirSync(join(ROOT, 'node_modules', name)).filter((file) =>
    /^(licen[cs]e|notice)/i.test(file),
  );
  if (files.length === 0) throw new Error(`${name} is in the page, and has no licence file to go with it.`);
  const text = files.map((file) => read('node_modules', name, file)).join('\n\n');
  // Vite goes on to list what it bundles for its own use.
  return name === 'vite' ? text.split('# Licenses of bundled dependencies')[0] : text;
}

function pageOf(markdown: string, styles: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<link rel="icon" href="./icon.svg" />
<link rel="stylesheet" href="./${styles}" />
<title>Addend: credits and licences</title>
<nav><a href="./">Go to the table</a></nav>
<main>${new Marked().parse(markdown, { async: false })}</main>
</html>
`;
}
