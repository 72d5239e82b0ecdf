import type { Toast } from '../ui/model';

/** What the player has yet to be told. Nothing is shown while a game runs. */
export interface Noticeboard {
  all(): Toast[];
  post(notice: Toast): void;
  dismiss(id: string): void;
  clearForPlay(): void;
}

export function createNoticeboard(onChange: () => void): Noticeboard {
  let notices: Toast[] = [];

  function keep(kept: Toast[]): void {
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
