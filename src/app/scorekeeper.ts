import { playerOf, totalScore } from '../engine/state';
import { menuTexts } from '../i18n/menu-texts';
import { streakOf } from '../modes/streak';
import { today } from '../platform/calendar';
import { earnsScore, type Round } from '../play/round';
import { makeCode } from '../replay/code';
import { monthOf, withGame, withVisit } from '../storage/history';
import type { Library } from '../storage/library';
import { limitName } from '../storage/name';
import { type Score, tableName, withName, withScore } from '../storage/scores';
import { fileLevelWin } from './level-keeper';

function tableOf({ mode, game }: Round): string {
  return tableName(mode, game.rules);
}

function nameOrNobody(name: string): string {
  return limitName(name).trim() || menuTexts().scores.nobody;
}

export function bestOf({ tables }: Library, round: Round): Score | undefined {
  return tables.get(tableOf(round))?.scores[0];
}

function fileScore({ tables }: Library, round: Round, name: string): void {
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
  void tables.change(tableOf(round), withScore(mode, game.rules, score));
}

function logGame({ months }: Library, { id, mode, game }: Round): void {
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
  void months.change(monthOf(played), withGame(played));
}

/** Stores all that a game leaves behind. Doing so twice for one game changes nothing. */
export function fileGame(library: Library, round: Round, name: string): void {
  const { day } = round.game.rules;
  if (earnsScore(round)) fileScore(library, round, name);
  fileLevelWin(library, round);
  // A practice repeats a game that has been counted, and a player's level may be anything.
  if (round.kind !== 'practice' && round.mode !== 'custom') logGame(library, round);
  if (round.kind === 'own' && day !== undefined)
    void library.daily.change('', withVisit({ ...today(), day }));
}

export function dailyStreak({ daily }: Library): number {
  return streakOf(daily.get('')?.visits ?? [], today());
}

export function renameScore({ tables }: Library, round: Round, name: string): void {
  void tables.change(tableOf(round), withName(round.id, nameOrNobody(name)));
}
