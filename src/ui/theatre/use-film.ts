import { useLayoutEffect, useState } from 'preact/hooks';
import { runInSlices } from '../../platform/slices';
import { develop, type Film } from '../../replay/film';
import type { Replay } from '../../replay/replay';

const developed = new WeakMap<Replay, Film | null>();

/** `undefined` while the replay is being checked, and `null` if it is no real game. */
export function useFilm(replay: Replay | undefined): Film | null | undefined {
  const [, redraw] = useState<Film | null>();
  useLayoutEffect(() => {
    if (!replay || developed.has(replay)) return undefined;
    return runInSlices(develop(replay), (film) => {
      developed.set(replay, film);
      redraw(film);
    });
  }, [replay]);
  return replay && developed.get(replay);
}
