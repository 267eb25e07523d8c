import type { JSX } from 'preact';
import { describeRules } from '../../../games/descriptions.js';
import { usePage } from '../../shared/page.js';
import { Part } from '../../shared/panels/parts.js';
import { Examples } from '../../shared/rules/examples.js';
import { presentationOf } from '../../shared/rules/mechanics.js';
import { Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import './rules.css';

export function RulesPanel(): JSX.Element {
  const { table, routes } = usePage();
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
            onClick={() => routes.openMode('lesson', { game: id, index: 0 })}
          />
        )}
      </div>
      <Examples examples={presentationOf(game.rules).examples(game.rules)} />
      {describeRules(game.rules).map(({ title, text }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <Part name="sheetSection" props={{ game: id }} />
      <p class="quiet">{story}</p>
    </Dialog>
  );
}
