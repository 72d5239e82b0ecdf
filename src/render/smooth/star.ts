import { type Brush, fill, shapeOf, stroke } from '../brush';

const STAR = 'M0-.3.07-.12.25-.18.15-.01.3.11.1.13.07.31-.04.15-.22.25-.15.06-.31-.06-.12-.1Z';

export function paintStar({ context, colours }: Brush): void {
  const star = shapeOf(STAR);
  stroke(context, colours.danger, 0.12, star);
  fill(context, colours.egg, star);
}
