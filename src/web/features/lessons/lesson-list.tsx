import type { JSX } from 'preact';
import { openMode } from '../../current/routes.js';
import { Action } from '../../ui/buttons.js';
import { lessonsFor } from './lesson.js';

export function LessonList({ game }: { readonly game: string }): JSX.Element | null {
  const lessons = lessonsFor(game);
  if (lessons.length === 0) return null;
  return (
    <section>
      <h3>Lessons</h3>
      <div class="actions">
        {lessons.map(({ title, summary }, index) => (
          <Action
            key={title}
            label={title}
            detail={summary}
            onClick={() => openMode('lesson', { game, index })}
          />
        ))}
      </div>
    </section>
  );
}
