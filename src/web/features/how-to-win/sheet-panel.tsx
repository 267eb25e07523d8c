import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cardLabel } from '../../../cards/card.js';
import { CATALOGUE, type Entry, findEntry } from '../../../games/catalogue.js';
import { houseEntry } from '../../../games/house/house-rules.js';
import { createGame } from '../../../games/mechanics.js';
import { type Page, usePage } from '../../shared/page.js';
import { Examples } from '../../shared/rules/examples.js';
import { Action, Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { sheetFor, sheetSummary, type Tip, type Trial } from './sheet.js';
import './sheet.css';

const trials = ({ routes }: Page): Readonly<Record<string, (entry: Entry, trial: Trial) => unknown>> => ({
  drill: () => routes.openPanel('drill'),
  puzzle: (entry) => routes.openMode('puzzle', { entry }),
  stage: ({ id }, { stage = 1 }) => routes.openMode('lesson', { game: id, stage }),
  // The latest game may be one of the sheet's own examples.
  play: (entry) => routes.openMode('play', { entry, deal: 'new' }),
  position: (_, { link = '' }) => routes.openMode('play', { link }),
  house: (entry, { name, rules }) =>
    routes.openMode('play', {
      entry: houseEntry({ name, rules: { ...entry.rules, ...rules } }),
      deal: 'latest',
    }),
  along: (entry) => routes.openPanel('ownCards', { entry }),
});

/** Leads to one game's sheet, or else to all of them, with the game on the table first. */
export function SheetSection({ game }: { readonly game?: string }): JSX.Element | null {
  const { table, routes } = usePage();
  const { entry, game: played } = table.value;
  const likeness = ({ rules }: Entry): number =>
    rules.mechanic === entry.rules.mechanic
      ? 1 + Number(createGame(rules).passingIsPlay === played.passingIsPlay)
      : 0;
  const entries = CATALOGUE.filter(({ id }) => id === (game ?? id) && sheetSummary(id)).sort(
    (first, second) => likeness(second) - likeness(first),
  );
  if (entries.length === 0) return null;
  return (
    <section>
      <h3>Win more often</h3>
      <div class="actions">
        {entries.map(({ id, name }) => (
          <Action
            key={id}
            label={`How to win ${name}`}
            detail={sheetSummary(id)}
            onClick={() => routes.openPanel('sheet', { game: id })}
          />
        ))}
      </div>
    </section>
  );
}

export function SheetPanel({ game }: { readonly game: string }): JSX.Element | null {
  const page = usePage();
  // While it is open, the browser's own Print command prints the sheet too.
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('prints-sheet');
    return (): void => classList.remove('prints-sheet');
  }, []);
  const sheet = sheetFor(game);
  if (!sheet) return null;
  const entry = findEntry(game);
  return (
    <Dialog title={`How to win ${entry.name}`} class="sheet">
      <div class="sheet-lead">
        <p>{sheet.lead}</p>
        <Button label="Print this page" onClick={() => print()} />
      </div>
      {sheet.tips.map((tip) => (
        <TipSection key={tip.title} {...tip} onTry={(trial) => trials(page)[trial.kind](entry, trial)} />
      ))}
      <p class="quiet">Addend measured its figures on thousands of real shuffles, winnable or not.</p>
    </Dialog>
  );
}

function TipSection({
  title,
  text,
  worth,
  list,
  rates,
  pictures,
  layout,
  trial,
  onTry,
}: Tip & { onTry(trial: Trial): void }): JSX.Element {
  const isIllustrated = layout || pictures.length > 1 || rates.length > 0;
  return (
    <section class={pictures.length === 1 ? 'tip one-picture' : isIllustrated ? 'tip illustrated' : 'tip'}>
      <h3>{title}</h3>
      <div class="stack">
        <p>
          {worth && <b>{worth}</b>} {text}
        </p>
        {list && (
          <ol>
            {list.map((item) => (
              <li key={item.title}>
                <b>{item.title}.</b> {item.text}
              </li>
            ))}
          </ol>
        )}
      </div>
      {layout && <Layout {...layout} />}
      {pictures.length > 0 && <Examples examples={pictures} />}
      {rates.length > 0 && (
        <table>
          <caption class="unseen">How often you win</caption>
          <tbody>
            {rates.map(({ label, wins }) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{wins}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {trial && <Button label={trial.label} onClick={() => onTry(trial)} />}
    </section>
  );
}

/** A deal in print, with each column's free card at the foot. */
function Layout({ columns, spares }: NonNullable<Tip['layout']>): JSX.Element {
  return (
    <table class="worked-deal" translate={false}>
      <caption>Spares: {spares.flat().map(cardLabel).join(' ')}</caption>
      <tbody>
        {columns[0].map((first, row) => (
          <tr key={first}>
            {columns.map((column) => (
              <td key={column[row]}>{cardLabel(column[row])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
