import type { JSX } from 'preact';
import type { Look } from '../../render/board';
import { MODE_THUMBNAILS } from '../../render/thumbnails/modes';
import { Thumbnail } from './thumbnail';

export function EmptyState({ text, look }: { text: string; look: Look }): JSX.Element {
  return (
    <div class="empty">
      <Thumbnail thumbnail={MODE_THUMBNAILS.classic} look={look} />
      <p>{text}</p>
    </div>
  );
}
