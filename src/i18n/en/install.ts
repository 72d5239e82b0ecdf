export const release = {
  install: {
    title: 'Keep Snake on your home screen',
    button: 'Install',
    offered: 'It opens at once and plays offline.',
    apple: 'Tap Share in the browser’s bar, then Add to Home Screen.',
    manual: 'Look for Install or Add to Home Screen in your browser’s menu.',
    insecure: 'Browsers install only from an https:// address. Here it plays, but not offline.',
  },

  singleFile: {
    title: 'Snake in one file',
    offer: 'Send it to a friend. On a computer it opens with a double-click, and needs no internet.',
    button: 'Download',
    failed: 'The file could not be fetched. Check the connection and try again.',
    inside:
      'This file is the whole game, so pass it on. It does not update itself. Your scores are in this browser, not in the file: back them up before you move it.',
  },

  updates: {
    offlineReady: 'Ready to play offline.',
    update: 'A new version is ready.',
    updateButton: 'Update',
  },
};
