import { playerOf, totalScore } from '../engine/state';
import { menuTexts } from '../i18n/menu-texts';
import { earnsScore, type Round } from '../play/round';
import { makeCode } from '../replay/code';
import type { Library } from '../storage/library';
import { limitName } from '../storage/name';
import { type Score, tableName, withName, withScore } from '../storage/scores';

function tableOf({ mode, game }: Round): string {
  return tableName(mode, game.rules);
}

function nameOrNobody(name: string): string {
  return limitName(name).trim() || menuTexts().scores.nobody;
}

export function bestOf({ tables }: Library, round: Round): Score | undefined {
  return tables.get(tableOf(round))?.scores[0];
}

export function fileScore({ tables }: Library, round: Round, name: string): void {
  if (!earnsScore(round)) return;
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

export function renameScore({ tables }: Library, round: Round, name: string): void {
  void tables.change(tableOf(round), withName(round.id, nameOrNobody(name)));
}
