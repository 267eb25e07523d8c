import type { JSX } from 'preact';
import { Starters } from '../../shared/panels/game-button.js';
import { Toggle } from '../../shared/panels/parts.js';
import { Dialog } from '../../ui/dialog.js';
import './welcome.css';

export function WelcomePanel(): JSX.Element {
  return (
    <Dialog title="Welcome" class="welcome">
      <Toggle setting="largePrint" label="Large print" />
      <section>
        <h3>What shall we play?</h3>
        <Starters takesFocus />
      </section>
    </Dialog>
  );
}
