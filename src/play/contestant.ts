/** A snake in a match, as a scoreboard shows it. */
export interface Contestant {
  name: string;
  skin: number;
  wins: number;
  isOut: boolean;
  /** The one snake that this device steers, if it steers only one. */
  isYou: boolean;
  /** Its player has dropped out, and a bot steers. */
  isAway?: boolean;
}
