import { playerOf, totalScore } from '../engine/state';
import { fileLevelWin } from '../features/editor/stored-levels';
import { menuTexts } from '../i18n/texts';
import { streakOf } from '../modes/streak';
import { today } from '../platform/calendar';
import { earnsScore, type Round } from '../play/round';
import { makeCode } from '../replay/code';
import { monthOf, withGame, withVisit } from '../storage/history';
import { limitName } from '../storage/name';
import { type Score, tableName, withName, withScore } from '../storage/scores';
import type { Store } from '../storage/store';

function tableOf({ mode, game }: Round): string {
  return tableName(mode, game.rules);
}

function nameOrNobody(name: string): string {
  return limitName(name).trim() || menuTexts().scores.nobody;
}

export function bestOf({ tables }: Store, round: Round): Score | undefined {
  return tables.get(tableOf(round))?.scores[0];
}

function fileScore({ tables }: Store, round: Round, name: string): Promise<boolean> {
  const { id, mode, game, replay } = round;
  const score: Score = {
    id,
    name: nameOrNobody(name),
    score: totalScore(game),
    length: playerOf(game).body.length,
    steps: game.steps,
    timeMs: game.elapsedMs,
    date: Date.now(),
    code: makeCode(replay),
  };
  return tables.change(tableOf(round), withScore(mode, game.rules, score));
}

function logGame({ months }: Store, { id, mode, game }: Round): Promise<boolean> {
  const { body, crash } = playerOf(game);
  const { meals, steps, elapsedMs: timeMs, status } = game;
  const end = status === 'won' ? 'won' : (crash?.cause ?? 'left');
  const played = {
    id,
    mode,
    date: Date.now(),
    score: totalScore(game),
    length: body.length,
    meals,
    steps,
    timeMs,
    end,
  };
  return months.change(monthOf(played), withGame(played));
}

/** Stores all that a game leaves behind, and resolves with whether it could. Doing so twice changes nothing. */
export async function fileGame(store: Store, round: Round, name: string): Promise<boolean> {
  const { day } = round.game.rules;
  const writes = [fileLevelWin(store, round)];
  if (earnsScore(round)) writes.push(fileScore(store, round, name));
  // A practice repeats a game that has been counted, and a player's level may be anything.
  if (round.kind !== 'practice' && round.mode !== 'custom') writes.push(logGame(store, round));
  if (round.kind === 'own' && day !== undefined)
    writes.push(store.daily.change('', withVisit({ ...today(), day })));
  return (await Promise.all(writes)).every(Boolean);
}

export function dailyStreak({ daily }: Store): number {
  return streakOf(daily.get('')?.visits ?? [], today());
}

export function renameScore({ tables }: Store, round: Round, name: string): void {
  void tables.change(tableOf(round), withName(round.id, nameOrNobody(name)));
}
