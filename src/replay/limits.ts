/** Far above real play. A code past any of these is refused before a step of it is run. */
export const LIMITS = {
  /** Enough for the most steps with a turn on each. */
  codeLength: 1_750_000,
  /** A pasted message with a code in it. */
  messageLength: 2_000_000,
  /** The longest link that chat apps let through. A longer one is still made, and still opens. */
  linkLength: 1999,
  boardSide: 128,
  /** For a game with twists, arcade's rules or a designed level. */
  featuredSide: 40,
  /** Almost six days of play at ten steps a second. */
  steps: 5_000_000,
  titleCodeUnits: 80,
  setupLength: 40_000,
} as const;
