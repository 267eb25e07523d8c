import type { Plugin } from 'vite';
import { PAGE_POLICY } from '../../src/cli/server/page-policy.js';

/** Writes the policy into the page, so that it holds on any host. */
export function securityPolicy(): Plugin {
  const tag = `<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />`;
  return {
    name: 'addend-security-policy',
    // The development server needs inline styles.
    apply: 'build',
    // A policy covers only what follows it.
    transformIndexHtml: (html) => html.replace(/<meta charset.*/, `$&\n    ${tag}`),
  };
}
