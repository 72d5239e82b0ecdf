import {
  isListedMode,
  type ListedModeId,
  MATCH_MODE_IDS,
  type MatchModeId,
  type ModeId,
} from '../../modes/modes';
import type { Settings } from '../../storage/settings';

export interface Link {
  mode?: ListedModeId | undefined;
  match?: MatchModeId | undefined;
  seed?: number | undefined;
  /** A link with a problem opens what `./` opens. */
  problem?: { kind: 'unknownMode' | 'badSeed'; value: string };
}

const QUOTED_CHARACTERS = 24;

function quoted(value: string): string {
  const characters = [...value];
  return characters.length > QUOTED_CHARACTERS
    ? `${characters.slice(0, QUOTED_CHARACTERS).join('')}…`
    : value;
}

export function readLink(query: string): Link {
  const parameters = new URLSearchParams(query);
  const [mode = '', seed = ''] = ['mode', 'seed'].map((name) => parameters.get(name)?.trim());
  const id = mode.toLowerCase();
  const match = MATCH_MODE_IDS.find((each) => each === id);
  if (id && !match && !isListedMode(id)) return { problem: { kind: 'unknownMode', value: quoted(mode) } };
  if (seed && !/^[+-]?\d+$/.test(seed)) return { problem: { kind: 'badSeed', value: quoted(seed) } };
  return {
    mode: isListedMode(id) ? id : undefined,
    match,
    // The engine takes 32 bits, which a number's last 32 digits decide.
    seed: seed ? Number(BigInt.asUintN(32, BigInt(seed.replace(/\d+(?=\d{32})/, '')))) : undefined,
  };
}

/** Once the player has chosen another game, a reload must not go back to the link's. */
export function forgetLink(): Link {
  const url = new URL(location.href);
  for (const name of ['mode', 'seed']) url.searchParams.delete(name);
  if (url.href !== location.href) history.replaceState(history.state, '', url);
  return {};
}

export function openingMode(link: Link, settings: Settings): ModeId {
  return link.mode ?? (settings.inCustom && link.seed === undefined ? 'custom' : settings.mode);
}

export function openingMatch({ match, mode, seed }: Link, { inVersus }: Settings): Link['match'] {
  return match ?? (inVersus && mode === undefined && seed === undefined ? 'versus' : undefined);
}
