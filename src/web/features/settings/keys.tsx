import type { JSX } from 'preact';
import { type Page, usePage } from '../../shared/page.js';
import { Toggle } from '../../shared/panels/parts.js';
import { boardOn } from '../../table/boards/boards.js';
import { hasPaces } from '../../table/input/pace.js';
import { Dialog } from '../../ui/dialog.js';
import './keys.css';

type Key = readonly [keys: string, does: string, applies?: boolean];

const isRow = ({ view }: Page): boolean => view.value.zones.length === 1;

const everyKey = (page: Page): readonly Key[] => [
  ['Tab', 'Go to the cards, or to a button'],
  ['Arrows', 'Move among the cards'],
  ['Home End', isRow(page) ? 'Go to the first or last card' : 'Go to the top or bottom of a pile'],
  ['Enter Space', 'Select a card, or let it go'],
  ['Esc', 'Let go of every card'],
  ['1–9 0', 'Go to that pile, row or place, and read it. Shift adds ten', !isRow(page)],
  ['1', 'Go to the row, and read its ends', isRow(page)],
  ['F', 'Go to the free cards, and read them'],
  ['D', hasPaces(page) ? 'Deal, or pause' : 'Deal', page.table.value.game.deals],
  ['X', 'Take the trio, if just one is open', page.table.value.game.passingIsPlay === true && hasPaces(page)],
  ['T', 'Redeal: turn the waste over', boardOn(page).pass !== undefined],
  ['U Ctrl+Z', 'Undo'],
  ['R Ctrl+Shift+Z', 'Redo'],
  ['H', 'Hint', page.allows('hints')],
  ['S', 'Read the score'],
  ['A', 'Hear the last announcement again'],
  ['?', 'List these keys'],
];

export function Keys(): JSX.Element {
  const page = usePage();
  return (
    <div class="stack">
      <Toggle
        setting="shortcuts"
        label="Single-key shortcuts"
        detail="Turn them off if letters and digits get pressed by accident."
      />
      <dl class="keys">
        {everyKey(page)
          .filter(([, , applies = true]) => applies)
          .map(([keys, does]) => (
            <div key={keys}>
              <dt>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}

export function KeysPanel(): JSX.Element {
  return (
    <Dialog title="Keys">
      <Keys />
    </Dialog>
  );
}
