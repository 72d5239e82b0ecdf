import { streakOf } from '../../modes/streak';
import { today } from '../../platform/calendar';
import type { Round } from '../../play/round';
import { withVisit } from '../../storage/records/history';
import type { Store } from '../../storage/store';

export async function recordDailyVisit({ daily }: Store, { kind, game }: Round): Promise<boolean> {
  const { day } = game.rules;
  return kind !== 'own' || day === undefined || daily.change('', withVisit({ ...today(), day }));
}

export function dailyStreak({ daily }: Store): number {
  return streakOf(daily.get('')?.visits ?? [], today());
}
