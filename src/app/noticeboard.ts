import type { Notice } from '../ui/model';

/** What the player has yet to be told. Nothing is shown while a game runs. */
export interface Noticeboard {
  all(): Notice[];
  post(notice: Notice): void;
  dismiss(id: string): void;
  clearForPlay(): void;
}

export function createNoticeboard(onChange: () => void): Noticeboard {
  let notices: Notice[] = [];

  function keep(kept: Notice[]): void {
    notices = kept;
    onChange();
  }

  return {
    all: () => notices,
    post: (notice) => keep([...notices.filter(({ id }) => id !== notice.id), notice]),
    dismiss: (id) => keep(notices.filter((notice) => notice.id !== id)),
    clearForPlay: () =>
      keep(notices.filter(({ stays }) => stays === 'untilDismissed' || stays === 'betweenGames')),
  };
}
