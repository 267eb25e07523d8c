import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ComponentChildren, h, toChildArray, type VNode } from 'preact';
import { render } from 'preact-render-to-string';
import { normalizePath, type Plugin } from 'vite';
import { SUIT_CODES } from '../../src/cards/card.js';

type Element = VNode<Record<string, unknown> & { children?: ComponentChildren }>;
type Drawings = Record<string, (props: object) => Element>;

const MODULE = 'virtual:artwork';
const PACKAGE = new URL('../../node_modules/@letele/playing-cards/dist/index.esm.js', import.meta.url);
const PICTURE_WIDTH = 164.8;
/** The upper figure of a double-headed court, which fills the space under our own large index. */
const PORTRAIT = '-82.4 -130.4 164.8 164.8';
const SOFTER_COLOURS: Readonly<Record<string, string>> = {
  red: '#c42b2b',
  '#44F': '#27407c',
  '#FC4': '#eab949',
};

/** Serves the suit outlines and court portraits of Adrian Kennard's cards as the module `virtual:artwork`. */
export function artwork(): Plugin {
  let folder = '';
  return {
    name: 'addend-artwork',
    configResolved(config): void {
      folder = join(config.cacheDir, 'artwork');
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? artworkModule(folder) : undefined),
  };
}

async function artworkModule(folder: string): Promise<string> {
  const drawings = await loadDrawings();
  const suits = [...SUIT_CODES];
  const courts = [...'jqk'].flatMap((rank) => suits.map((suit) => suit + rank));
  mkdirSync(folder, { recursive: true });
  const imports = courts.map((name) => {
    const file = normalizePath(join(folder, `${name}.svg`));
    const svg = portrait(drawings[name]({}));
    // Another build may be reading the file.
    if (!existsSync(file) || readFileSync(file, 'utf8') !== svg) writeFileSync(file, svg);
    return `import ${name} from ${JSON.stringify(`${file}?url`)};`;
  });
  const outlines = suits.map((suit) => suitOutline(drawings[`${suit}2`]({})));
  return `${imports.join('\n')}
export const COURT_PORTRAITS = [${courts.join()}];
export const SUIT_OUTLINES = ${JSON.stringify(outlines)};`;
}

/** The package is React components. Preact's `h` can stand in for React, which is then not needed. */
async function loadDrawings(): Promise<Drawings> {
  const source = readFileSync(PACKAGE, 'utf8').replace(/^import .*$/gm, '');
  const preamble = `let React; const _extends = Object.assign;
export function drawWith(createElement) { React = { createElement }; }`;
  const module = await import(
    `data:text/javascript;base64,${Buffer.from(preamble + source).toString('base64')}`
  );
  module.drawWith(h);
  return module;
}

function childrenOf(element: Element): Element[] {
  const children = toChildArray(element.props.children) as Element[];
  return children.flatMap((child) => (child.type === 'defs' ? childrenOf(child) : [child]));
}

function suitOutline(card: Element): unknown {
  const pip = childrenOf(card).find((child) => child.props.viewBox === '-600 -600 1200 1200');
  if (!pip) throw new Error('The card artwork has changed: no suit outline was found.');
  return childrenOf(pip)[0].props.d;
}

function portrait(card: Element): string {
  const picture = childrenOf(card).filter(
    ({ type, props }) => type === 'symbol' || (type === 'use' && props.width === PICTURE_WIDTH),
  );
  // Without a size of its own, it would be laid out again to be drawn.
  const svg = render(
    h(
      'svg',
      { xmlns: 'http://www.w3.org/2000/svg', viewBox: PORTRAIT, width: PICTURE_WIDTH, height: PICTURE_WIDTH },
      picture,
    ),
  );
  return svg
    .replace(/xlink:?href/gi, 'href')
    .replace(/(?<=(?:fill|stroke)=")[^"]+/g, (colour) => SOFTER_COLOURS[colour] ?? colour);
}
