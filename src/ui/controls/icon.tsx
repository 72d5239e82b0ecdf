import type { JSX } from 'preact';

/** Lines on a 24×24 grid. */
const PATHS = {
  close: 'M6 6l12 12M18 6 6 18',
  pause: 'M8.5 6v12M15.5 6v12',
  stepBack: 'M7 6v12M17 6.5v11L10 12z',
  stepOn: 'M17 6v12M7 6.5v11L14 12z',
  film: 'M4 5.5h16v13H4zM10.5 9.5v5l4-2.5z',
  ghost: 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 11h.01M14.5 11h.01',
  share: 'M12 15V4M8 7.5 12 4l4 3.5M5.5 12v7.5h13V12',
  link: 'M9.5 14.5l5-5M11 6.5l1-1a4.5 4.5 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.5 4.5 0 0 1 5.5 12l1-1',
  bot: 'M5 9h14v10H5zM12 9V4.5M9.5 14h.01M14.5 14h.01',
  stats: 'M5.5 19v-6M12 19V5M18.5 19V9.5',
  play: 'M8 5.5v13L18.5 12z',
  restart: 'M5 12a7 7 0 1 0 2.6-5.4L5 9M5 4.5V9h4.5',
  leave: 'M10 5H5v14h5M10 12h10M16 8l4 4-4 4',
  modes: 'M17 6H9a3 3 0 0 0 0 6h6a3 3 0 0 1 0 6H5M20.5 6h.01',
  scores:
    'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5v1A3.5 3.5 0 0 0 8 10.5M16 6h3.5v1a3.5 3.5 0 0 1-3.5 3.5M12 14v5M8.5 20h7',
  settings: 'M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5v5M9.5 14.5v5',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 2.7M12 19h.01',
  install: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
