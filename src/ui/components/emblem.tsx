import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Look } from '../../render/board';
import type { Art } from '../../render/scenery/art';
import { emblemOf } from '../emblem-svg';

export function Emblem({ art, look }: { art: Art; look: Look }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(emblemOf(art, look)), [art, look.theme]);
  return <span ref={holder} class="emblem-holder" />;
}
