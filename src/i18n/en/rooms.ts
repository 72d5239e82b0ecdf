import { formatNumber } from '../format';

const OTHER_PROTOCOL =
  'This game and the server are of different versions. Update the game, or ask whoever runs the server to update it.';
const OTHER_ORIGIN =
  'This server does not accept players from this page. Open the game at the server’s own address.';
const CLOSING = 'The server is shutting down. Try again in a moment.';

type Message = (subject: string) => string;
const messages = <Key extends string>(all: Record<Key, Message>): Record<Key, Message> => all;

/** Rooms. What stands between backticks is shown as a command. */
export const online = {
  name: 'Your name',
  quickMatch: 'Quick match',
  create: 'Create a room',
  joinByCode: 'Join a friend’s room',
  codeOrLink: 'Code or link',
  join: 'Join',
  looking: 'Looking for the server…',
  entering: 'Joining…',
  at: (server: string): string => `Server: ${server}`,
  changeServer: 'Change the server',
  server: 'Room server',
  usualServer: 'Its address',
  connect: 'Connect',
  tryAgain: 'Try again',
  reload: 'Reload the game',
  playHere: 'Play Versus instead',
  howToServe:
    'To be the server, run `npm start` in the game’s folder and open the address that it prints. If a friend runs one, enter its address below.',
  howToAllow: (origin: string): string => `Whoever runs it can let this page in with \`--origin ${origin}\``,
  otherServer: (code: string): string => `Room ${code} is on a server other than yours:`,
  otherServerSees: 'It will see your name and your IP address. Your own setting stays as it is.',
  joinThere: 'Join there',
  notNow: 'Not now',
  rejoin: 'Rejoin',
  watchInstead: 'Watch instead',

  serverProblems: messages({
    noServer: () => 'This copy of Snake has no room server.',
    badAddress: () => 'That is not a server’s address. One looks like snake.example.org or 192.168.1.5:8080.',
    insecure: (server) =>
      `This page is on HTTPS, so it needs a secure server (https: or wss:), and ${server} is not one. Open the game at that address instead.`,
    offline: () => 'You are offline. Every other mode plays without a connection.',
    unreachable: (server) => `No answer from ${server}. It may be switched off, or out of reach from here.`,
    notRoomServer: (server) => `There is no Snake room server at ${server}. Check the address.`,
    otherProtocol: () => OTHER_PROTOCOL,
    otherOrigin: () => OTHER_ORIGIN,
    closing: () => CLOSING,
    noSdk: () =>
      'The online part of the game could not be fetched. Check your connection, and take the update if one is offered.',
  }),
  roomProblems: messages({
    noSuchRoom: (code) => `There is no room ${code}. Check the code: a room closes once everyone has left.`,
    roomFull: (code) => `Room ${code} is full.`,
    otherProtocol: () => OTHER_PROTOCOL,
    serverFull: () => 'The server is full. Try again in a few minutes.',
    tooManyTries: () => 'Too many tries from your network. Wait a minute, then try again.',
    addressFull: () =>
      'Too many people on your network are playing on this server. Try again when some have left.',
    otherTab: (code) => `You are now in room ${code} in another tab or window.`,
    otherOrigin: () => OTHER_ORIGIN,
    closing: () => CLOSING,
    badRequest: () => 'The server did not understand this game. Updating the game may help.',
    badCode: () => 'A room’s code is five letters, with no vowels or digits.',
    badLink: () => 'That invite link is damaged: its room code or server is not valid. Ask for it again.',
    justMissed: () => 'That match filled up just before you came. Try again.',
    unanswered: () => 'The server did not answer. Try again.',
    lost: (code) => `The connection to room ${code} is lost.`,
    roomGone: (code) => `Room ${code} closed while the connection was down.`,
    badMessage: () => 'The server sent something that makes no sense, so you have left the room.',
  }),

  lobby: 'Lobby',
  room: (code: string): string => `Room ${code}`,
  code: 'Room code',
  invite: 'Invite',
  invitation: (code: string): string => `Play Snake with me in room ${code}.`,
  qrCode: 'QR code of the invite link',
  needsHost:
    'Only this computer can reach the server. To invite other devices, start it with `npm start -- --host`',
  players: 'Players',
  host: 'Host',
  bot: (number: number): string => `Bot ${formatNumber(number)}`,
  bots: 'Bots',
  fewerBots: 'Remove a bot',
  moreBots: 'Add a bot',
  isReady: 'Ready',
  isNotReady: 'Not ready',
  readyCount: (ready: number, all: number): string => `${formatNumber(ready)} of ${formatNumber(all)} ready`,
  ready: 'I’m ready',
  notReady: 'Not ready yet',
  watch: 'Watch',
  takeSeat: 'Take a seat',
  noSeat: 'No free seat',
  watchers: (watchers: number): string =>
    watchers > 0 ? `${formatNumber(watchers)} watching` : 'No spectators',
  youWatch: 'You are watching',
  youWatchWith: (watchers: number): string =>
    watchers > 1 ? `You and ${formatNumber(watchers - 1)} more are watching` : 'You are watching',
  needsCompany: 'Invite a friend or add a bot',
  startsWhenReady: 'Starts when everyone is ready',
  startsIn: (seconds: number): string => `Starts in ${formatNumber(seconds)} s. Bots fill the gaps.`,
  rematchIn: (seconds: number): string => `Rematch in ${formatNumber(seconds)} s, for those who are ready`,
  matchIsOn: 'The match is on',
  nextFollows: 'The next round starts in a moment',
  goesOn: 'The match does not pause',
  modeLeaves: 'Choosing a mode leaves the room',
  mismatch: 'Your screen differed from the server’s game in that round. The server’s result counts.',

  standIn: {
    steering: 'Connection interrupted. A bot steers for you.',
    handingBack: 'You are back. Turn to take over from the bot.',
  },
  status: {
    good: 'Good connection',
    slow: 'Slow connection',
    reconnecting: 'Reconnecting…',
    lost: 'Connection lost',
  },
  roundTrip: (ms: number): string => `${formatNumber(ms)} ms`,
};
