import type { JSX } from 'preact';
import type { Look } from '../../render/board';
import { Picture } from './picture';
import { PORTRAITS } from './portraits';

export function Empty({ text, look }: { text: string; look: Look }): JSX.Element {
  return (
    <div class="empty">
      <Picture portrait={PORTRAITS.classic} look={look} />
      <p>{text}</p>
    </div>
  );
}
