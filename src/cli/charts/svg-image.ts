export const WIDTH = 640;
export const MARGIN = 24;

/** Light, then dark. A chart brings its own paper, so it can be read on a page of either kind. */
const COLOURS = {
  paper: ['#ffffff', '#161b22'],
  ink: ['#1f2328', '#f0f3f6'],
  note: ['#57606a', '#b1bac4'],
  grid: ['#d8dee4', '#363d47'],
  bar: ['#4fa37c', '#2f8a60'],
  lost: ['#aab3be', '#5c6672'],
  green: ['#1a7f55', '#56c596'],
  orange: ['#c75b00', '#f5a04a'],
  blue: ['#0a62c9', '#6cb2ff'],
  pink: ['#b5367f', '#f08cc3'],
  slate: ['#424a53', '#d0d7de'],
  olive: ['#8a7400', '#d9c84a'],
} as const;

export type Colour = keyof typeof COLOURS;

/** For the lines of one chart, in turn. */
export const SERIES_COLOURS: readonly Colour[] = ['green', 'orange', 'blue', 'pink', 'slate', 'olive'];

export type Point = readonly [x: number, y: number];

export interface Lettering {
  readonly size?: number;
  readonly colour?: Colour;
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly bold?: boolean;
}

const TEXT_SIZE = 14;
const LINE_HEIGHT = 1.4;

/** An SVG image that is filled from the top down. */
export class SvgImage {
  /** Where the next thing goes. */
  y: number = MARGIN - 6;
  private readonly shapes: string[] = [];
  private readonly strokes = new Set<Colour>();

  box(x: number, y: number, width: number, height: number, colour: Colour): void {
    if (width > 0 && height > 0) this.shapes.push(tag('rect', { x, y, width, height, ...paint(colour) }));
  }

  /** A level or upright line. */
  line(x1: number, y1: number, x2: number, y2: number, colour: Colour, thickness = 1): void {
    const [left, top] = [Math.min(x1, x2) - thickness / 2, Math.min(y1, y2) - thickness / 2];
    this.box(left, top, Math.abs(x2 - x1) + thickness, Math.abs(y2 - y1) + thickness, colour);
  }

  dot(cx: number, cy: number, colour: Colour): void {
    this.shapes.push(tag('circle', { cx, cy, r: 6, ...paint(colour) }));
  }

  polygon(corners: readonly Point[], colour: Colour): void {
    this.shapes.push(tag('polygon', { points: pointList(corners), ...paint(colour) }));
  }

  polyline(points: readonly Point[], colour: Colour, thickness: number): void {
    this.strokes.add(colour);
    const pen = { class: `addend-${colour}-line`, stroke: COLOURS[colour][0], 'stroke-width': thickness };
    this.shapes.push(tag('polyline', { points: pointList(points), fill: 'none', ...pen }));
  }

  /** `y` is the middle of the line. */
  text(x: number, y: number, text: string, lettering: Lettering = {}): void {
    const { size = TEXT_SIZE, colour = 'ink', anchor, bold } = lettering;
    const font = { 'font-size': size, 'font-weight': bold ? 600 : undefined, 'text-anchor': anchor };
    this.shapes.push(tag('text', { x, y: y + 0.35 * size, ...font, ...paint(colour) }, escaped(text)));
  }

  paragraph(text: string, lettering: Lettering = {}): void {
    const { size = TEXT_SIZE } = lettering;
    for (const line of linesOf(text, WIDTH - 2 * MARGIN, size)) {
      this.text(MARGIN, this.y + (LINE_HEIGHT * size) / 2, line, lettering);
      this.y += LINE_HEIGHT * size;
    }
  }

  /** The title and description are what a screen reader says. */
  svg(title: string, description: string): string {
    const height = Math.ceil(this.y + MARGIN - 6);
    const dark = [
      ...Object.entries(COLOURS)
        .filter(([name]) => !SERIES_COLOURS.includes(name as Colour))
        .map(([name, [, colour]]) => `.addend-${name}{fill:${colour}}`),
      ...[...this.strokes].map(
        (name) => `.addend-${name}{fill:${COLOURS[name][1]}}.addend-${name}-line{stroke:${COLOURS[name][1]}}`,
      ),
    ];
    const parts = [
      tag('title', {}, escaped(title)),
      tag('desc', {}, escaped(description)),
      tag('style', {}, `@media (prefers-color-scheme:dark){${dark.join('')}}`),
      tag('rect', { width: WIDTH, height, rx: 8, ...paint('paper') }),
      ...this.shapes,
    ];
    const frame = {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${WIDTH} ${height}`,
      width: WIDTH,
      height,
    };
    const font = 'Helvetica, Arial, sans-serif';
    return `${tag('svg', { ...frame, role: 'img', 'font-family': font }, `\n${parts.join('\n')}\n`)}\n`;
  }
}

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** The light colour is an attribute, which holds even where style sheets are ignored. */
const paint = (colour: Colour): Attributes => ({ class: `addend-${colour}`, fill: COLOURS[colour][0] });

const pointList = (points: readonly Point[]): string =>
  points.map((point) => point.map((number) => number.toFixed(1)).join()).join(' ');

function tag(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(1)) : value}"`);
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Some characters may not be in XML even as entities. */
const escaped = (text: string): string =>
  text.replace(/[&<>\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (character) => ENTITIES[character] ?? '?');

/** A generous guess, since the font is the reader's. */
export function widthOf(text: string, size = TEXT_SIZE): number {
  let ems = 0;
  for (const character of text) {
    if (/[ .,:;'fijlrt-]/.test(character)) ems += 0.34;
    else if (/[mwMW%@\u2e80-\u{10ffff}]/u.test(character)) ems += 1;
    else ems += /\p{Lu}/u.test(character) ? 0.76 : 0.6;
  }
  return ems * size;
}

/** Breaks after a space or a comma where it can, and anywhere in a word that is wider than a line. */
export function linesOf(text: string, width: number, size = TEXT_SIZE): string[] {
  const words = text.split(/(?<= |,(?!\d{3}| ))/);
  const lines = [''];
  for (const piece of words.flatMap((word) => (widthOf(word, size) > width ? [...word] : [word]))) {
    if (widthOf((lines.at(-1) + piece).trimEnd(), size) > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim());
}
