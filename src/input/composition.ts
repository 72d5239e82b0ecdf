/** Safari ends a composition before it sends the key that ended it, which only this number then marks. */
export function isComposingKey({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === 229;
}
