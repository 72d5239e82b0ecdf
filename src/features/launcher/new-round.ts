import { featuresOf } from '../engine/features/features';
import { type Rules, rulesText } from '../engine/rules';
import { LEVEL_COUNT } from '../modes/campaign/campaign';
import { LEVEL_SEED } from '../modes/levels/level';
import { isListedMode, isRuledMode, MODES, type ModeId } from '../modes/modes';
import { atPace, hasPace } from '../modes/pace';
import { rulesFor } from '../modes/rules-for';
import { today } from '../platform/calendar';
import { randomId, randomSeed } from '../platform/random';
import { createRound, type Round, type Setup } from '../play/round';
import type { Replay } from '../replay/replay';
import { startPlayback } from '../replay/start';
import type { Settings } from '../storage/settings';

function roundOf(setup: Omit<Setup, 'id' | 'features'>): Round {
  return createRound({ ...setup, id: randomId(), features: featuresOf(setup.rules) });
}

export function newRound(id: ModeId, settings: Settings, chosenSeed?: number): Round {
  const mode = isListedMode(id) ? id : settings.mode;
  const { day } = today();
  const ownSeed = isRuledMode(mode) ? (MODES[mode].seed?.(day) ?? randomSeed()) : LEVEL_SEED;
  const kind = chosenSeed === undefined ? 'own' : 'seeded';
  return roundOf({ mode, rules: rulesFor(mode, settings, day), seed: chosenSeed ?? ownSeed, kind });
}

export function newCustomRound(rules: Rules, settings: Settings): Round {
  return roundOf({ mode: 'custom', rules: atPace(rules, settings), seed: LEVEL_SEED, kind: 'own' });
}

/** A pace changes no step of a game, so anyone's replay can be raced or practised at the player's own. */
export function atOwnPace(replay: Replay, settings: Settings): Replay {
  return { ...replay, rules: atPace(replay.rules, settings) };
}

export function newRace(mode: ModeId, replay: Replay, settings: Settings): Round {
  const rival = atOwnPace(replay, settings);
  return roundOf({ mode, rules: rival.rules, seed: rival.seed, kind: 'race', ghost: startPlayback(rival) });
}

/** Where the campaign stands after a try at one of its levels. */
export function levelAfter({ game }: Round): number {
  return Math.min(LEVEL_COUNT, game.level + Number(game.status === 'won'));
}

/** A race is run again, a level is tried again or followed by the next, and any other mode starts anew. */
export function roundAfter(last: Round, settings: Settings, chosenSeed?: number): Round {
  const { mode, game, ghost } = last;
  if (ghost) return newRace(mode, ghost.replay, settings);
  if (mode === 'custom') return newCustomRound(game.rules, settings);
  // A practice on a friend's replay must not open a level that the player has yet to reach.
  const level = last.kind === 'own' ? levelAfter(last) : Math.min(game.level, settings.level);
  return newRound(mode, mode === 'campaign' ? { ...settings, level } : settings, chosenSeed);
}

export function hasTodaysRules({ mode, game }: Round, settings: Settings): boolean {
  if (!isListedMode(mode)) return hasPace(game.rules, settings);
  return rulesText(game.rules) === rulesText(rulesFor(mode, settings, today().day));
}
