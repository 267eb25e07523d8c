import { readFileSync } from 'node:fs';
import { minifySync, type Plugin, transformWithOxc } from 'vite';

/** The oldest browsers that the page runs in. Vite lowers syntax to them, and a test checks the rest. */
export const TARGETS = { safari: '15.4', ios: '15.4', chrome: '111', firefox: '115' } as const;

const POLYFILLS = new URL('../../src/web/app/polyfills.ts', import.meta.url);

export async function polyfills(): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(POLYFILLS, 'utf8'), 'polyfills.ts');
  return minifySync('polyfills.js', `(() => {${code.replace(/^export \{\};$/m, '')}})();`).code;
}

/** An import would not do: a shared chunk runs before the module that imports it. */
export function polyfillWorker(): Plugin {
  return { name: 'addend-polyfill-worker', banner: polyfills };
}

/** Runs the polyfills ahead of the page's modules, and gives container units their fallback from base.css. */
export function olderBrowsers(): Plugin {
  let script = '';
  return {
    name: 'addend-older-browsers',
    apply: 'build',
    transform: (source, file) =>
      file.endsWith('.css')
        ? { code: source.replace(/(?<!--cqi: |[\w.])([\d.]+)cqi\b/g, 'calc($1 * var(--cqi))'), map: null }
        : undefined,
    async renderStart(): Promise<void> {
      script = this.getFileName(
        this.emitFile({ type: 'asset', name: 'polyfills.js', source: await polyfills() }),
      );
    },
    transformIndexHtml: (html) =>
      html.replace('<script', `<script defer src="./${script}"></script>\n    $&`),
  };
}
