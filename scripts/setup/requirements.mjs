// What the tools need of Node and of node_modules. It runs before any dependency exists.
import { fail } from './run.mjs';

/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[], optionalDependencies?: Record<string, string> }} Locked */

/**
 * Vite's range, which `engines` in package.json repeats.
 * @param {string} version
 * @returns {boolean}
 */
export function isNodeSupported(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** @returns {void} */
export function requireNode() {
  if (isNodeSupported(process.versions.node)) return;
  fail(
    `Addend needs Node 22.12 or later, or Node 20 from 20.19, and this is ${process.version}. See https://nodejs.org.`,
  );
}

/**
 * Compares versions, since a checkout or a copy changes the files' dates.
 * @param {Record<string, Locked>} locked The lock file's packages, by folder.
 * @param {(folder: string) => string | undefined} versionIn
 * @param {{ platform: string, arch: string }} machine
 * @returns {boolean}
 */
export function isInstalled(locked, versionIn, { platform, arch } = process) {
  return Object.entries(locked).every(([folder, { version, optional, optionalDependencies = {} }]) => {
    if (folder === '') return true;
    const installed = versionIn(folder);
    if (installed === undefined) return optional;
    // A tool's native part is optional to npm, which silently leaves it out under a Node that it does not suit.
    const nativeParts = Object.keys(optionalDependencies)
      .map(
        (name) =>
          [`${folder}/node_modules/${name}`, `node_modules/${name}`].find((each) => each in locked) ?? '',
      )
      .filter((part) => locked[part]?.os?.includes(platform) && locked[part].cpu?.includes(arch));
    return installed === version && (nativeParts.length === 0 || nativeParts.some(versionIn));
  });
}
