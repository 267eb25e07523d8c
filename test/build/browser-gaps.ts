// Finds what built code uses and a target browser lacks, going by MDN's compatibility data.
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data/types';
import postcss, { type Container } from 'postcss';
import { parseSync, Visitor } from 'vite';
import { TARGETS } from '../../scripts/build/older-browsers.js';

const { api, css, javascript }: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');
const { ios, ...desktops } = TARGETS;
const BROWSERS = Object.entries({ ...desktops, safari_ios: ios });

const order = (version: string) => {
  const [major, minor = 0] = version.replace('≤', '').split('.').map(Number);
  return major * 100 + minor;
};

/** Whether a target lacks the feature. `hasPrefix` says which of its prefixed forms are written too. */
function isLacking(feature: Identifier | undefined, hasPrefix = (_prefix: string) => false): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return BROWSERS.some(([browser, target]) =>
    [support[browser] ?? []]
      .flat()
      .every(({ version_added, version_removed, flags, prefix, alternative_name }) => {
        const isIn = (version: unknown) => typeof version === 'string' && order(version) <= order(target);
        return (
          !isIn(version_added) ||
          isIn(version_removed) ||
          flags ||
          alternative_name ||
          (prefix && !hasPrefix(prefix))
        );
      }),
  );
}

const GLOBALS: Record<string, Identifier> = { ...api, ...javascript.builtins };
const INSTANCES = {
  navigator: 'Navigator',
  document: 'Document',
  crypto: 'Crypto',
  performance: 'Performance',
};

/** The type of `x` in `x.method()` is unknown, so a method is lacking only if everything that has it is. */
const METHODS = new Map<string, boolean>();
for (const owner of Object.values(GLOBALS)) {
  for (const [key, member] of Object.entries(owner)) {
    const name = key.replace(/_static$/, '');
    METHODS.set(name, (METHODS.get(name) ?? true) && isLacking(member as Identifier));
  }
}

/** Give it all the scripts together, since one may call a method that another defines. */
export function scriptGaps(scripts: readonly string[]): string[] {
  const gaps = new Set<string>();
  const called = new Set<string>();
  const defined = new Set<string>();
  const define = ({ key }) => void defined.add(key.name);
  const use = ({ callee }) => {
    if (callee.type === 'MemberExpression' && !callee.computed) called.add(callee.property.name);
    // Minified names are short, so a long one is a global.
    else if (callee.name?.length > 3 && isLacking(GLOBALS[callee.name] ?? api.Window[callee.name]))
      gaps.add(callee.name);
  };
  const visitor = new Visitor({
    CallExpression: use,
    NewExpression: use,
    AssignmentExpression: ({ left }) => void defined.add(left.property?.name),
    Property: define,
    PropertyDefinition: define,
    MethodDefinition: define,
    MemberExpression({ object, property, computed }) {
      if (computed || object.type !== 'Identifier' || object.name.length < 3) return;
      const owner = GLOBALS[INSTANCES[object.name] ?? object.name];
      const member = owner?.[`${property.name}_static`] ?? owner?.[property.name];
      if (isLacking(member ?? owner)) gaps.add(`${object.name}.${property.name}`);
    },
  });
  for (const script of scripts) {
    visitor.visit(parseSync('script.js', script).program);
    // The build cannot lower these: it only turns them into calls of RegExp, which throw.
    for (const [lookbehind] of script.matchAll(/\(\?<[=!].{0,20}/g)) gaps.add(lookbehind);
  }
  return [
    ...gaps,
    ...[...called].filter((name) => METHODS.get(name) && !defined.has(name)).map((name) => `.${name}()`),
  ];
}

const wordsIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, word]) => word);
const unitFeature = (unit: string) =>
  css.types.length[unit.startsWith('cq') ? 'container_query_length_units' : unit];

/** Whatever is inside `@supports` is taken to have a fallback outside it. */
export function styleGaps(styles: string): string[] {
  const gaps = new Set<string>();
  const check = (name: string, feature: Identifier | undefined) => isLacking(feature) && gaps.add(name);
  const visit = (parent: Container): void =>
    void parent.each((node) => {
      if (node.type === 'atrule' && node.name !== 'supports') {
        const rule = css['at-rules'][node.name];
        check(`@${node.name}`, rule);
        for (const name of wordsIn(node.params, /\(([a-z-]+)/g))
          check(`@${node.name} (${name})`, rule?.[name]);
        visit(node);
      } else if (node.type === 'rule') {
        if (parent.type === 'rule') gaps.add('nesting');
        for (const name of wordsIn(node.selector, /:([a-z][a-z-]*)/g)) check(`:${name}`, css.selectors[name]);
        visit(node);
      } else if (node.type === 'decl') {
        const { prop, value } = node;
        const property = css.properties[prop];
        const hasPrefix = (prefix: string) => parent.some((other) => other.prop === prefix + prop);
        if (isLacking(property, hasPrefix)) gaps.add(prop);
        else {
          for (const word of wordsIn(value, /([a-z-]+)/g)) check(`${prop}: ${word}`, property?.[word]);
        }
        for (const name of wordsIn(value, /([a-z-]+)\(/g))
          check(`${name}()`, css.types[name] ?? css.types.color[name]);
        for (const unit of wordsIn(value, /(?<![#\w-])-?[\d.]+([a-z]+)/g)) check(unit, unitFeature(unit));
        if (value.includes('(from ')) gaps.add('relative colours');
      }
    });
  visit(postcss.parse(styles));
  return [...gaps];
}
