import type { JSX } from 'preact';
import { MODE_THUMBNAILS } from '../../render/thumbnails/modes';
import { Thumbnail } from './thumbnail';

export function EmptyState({ text }: { text: string }): JSX.Element {
  return (
    <div class="empty">
      <Thumbnail thumbnail={MODE_THUMBNAILS.classic} />
      <p>{text}</p>
    </div>
  );
}
