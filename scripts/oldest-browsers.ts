/** The oldest browsers that the game supports, by their names in MDN's data. They set the build's target too. */
export const OLDEST_BROWSERS = {
  chrome: '93',
  chrome_android: '93',
  firefox: '100',
  safari: '15.4',
  safari_ios: '15.4',
} as const;

const { chrome, firefox, safari, safari_ios: ios } = OLDEST_BROWSERS;

export const BUILD_TARGET = [`chrome${chrome}`, `firefox${firefox}`, `safari${safari}`, `ios${ios}`];
