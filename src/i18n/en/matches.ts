import { count, formatNumber } from '../format';

export const matches = {
  lines: {
    versus: 'Two to four snakes on this device, friends or bots.',
    online: 'Up to eight snakes in a room, wherever they are.',
  },
  firstTo: (wins: number): string => `First to ${count(wins, 'round', 'rounds')}`,
  rules:
    'The last snake alive takes the round. Head on, the longer one survives. After 30 seconds the walls close in.',
  snakes: 'Snakes',
  snake: (number: number): string => `Snake ${formatNumber(number)}`,
  person: 'Person',
  you: 'You',
  player: (number: number): string => `Player ${formatNumber(number)}`,
  bot: (level: string): string => `${level} bot`,
  byKeys: (keys: string, pad: number): string => `${keys}, or gamepad ${formatNumber(pad)}`,
  halves: {
    upright: ['Swipes in the top half', 'Swipes in the bottom half'],
    sideways: ['Swipes in the left half', 'Swipes in the right half'],
  },
  scoreboard: 'Scoreboard',
  wins: (wins: number): string => count(wins, 'round won', 'rounds won'),
  out: 'Out',
  away: 'Away',
  round: (number: number): string => `Round ${formatNumber(number)}`,
  takesRound: (name: string): string => `${name} takes the round`,
  youTakeRound: 'You take the round',
  takesMatch: (name: string): string => `${name} wins the match!`,
  youTakeMatch: 'You win the match!',
  draw: 'A draw',
  reasons: {
    longestBot: 'Only bots were left, so the longest takes it.',
    levelBots: 'Only bots were left, and the longest were level.',
    allOut: 'The last snakes crashed together.',
  },
  closing: 'The walls are closing in.',
  nextRound: 'Next round',
  endsMatch: 'Playing ends the match that you are in.',
  rematch: 'Rematch',
  players: 'Change players',
};
