import type { JSX } from 'preact';
import { table } from '../../session/mode.js';
import { openMode } from '../../session/routes.js';
import { Examples } from '../../shared/rules/examples.js';
import { lookOf } from '../../shared/rules/mechanics.js';
import { Part } from '../../shared/panels/parts.js';
import { Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import './rules.css';

export function RulesPanel(): JSX.Element {
  const { game, entry } = table.value;
  const { id, name, summary, story, hasWalkThrough } = entry;
  return (
    <Dialog title={/\brules\b/i.test(name) ? name : `Rules of ${name}`}>
      <div class="rules-lead">
        <p class="summary">{summary}</p>
        {hasWalkThrough && (
          <Button
            label="Take the lesson"
            primary
            onClick={() => openMode('lesson', { game: id, index: 0 })}
          />
        )}
      </div>
      <Examples examples={lookOf(game.rules).examples(game.rules)} />
      {game.describe().map(({ title, text }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <Part name="sheetWays" props={{ game: id }} />
      <p class="quiet">{story}</p>
    </Dialog>
  );
}
