export const release = {
  install: {
    title: 'Keep Snake on your home screen',
    button: 'Install',
    offered: 'It opens at once and plays offline.',
    apple: 'Tap Share in the browser’s bar, then Add to Home Screen.',
    manual: 'Look for Install or Add to Home Screen in your browser’s menu.',
    insecure: 'Browsers install only from an https:// address. Here it plays, but not offline.',
  },

  updates: {
    offlineReady: 'Ready to play offline.',
    update: 'A new version is ready.',
    updateButton: 'Update',
  },
};
