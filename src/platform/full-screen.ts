/** Undefined where a page cannot go full screen, as on an iPhone. */
export function isFullScreen(): boolean | undefined {
  return document.fullscreenEnabled ? document.fullscreenElement !== null : undefined;
}

export function setFullScreen(isOn: boolean): Promise<void> {
  const change = isOn
    ? document.documentElement.requestFullscreen({ navigationUI: 'hide' })
    : document.exitFullscreen();
  return change.catch(() => {});
}
