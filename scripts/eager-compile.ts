import type { Plugin } from 'vite';

/**
 * Has Chromium compile the first script while it downloads, instead of function by function on the main thread.
 * The hint counts only as the file's first line, so it is added after everything else.
 */
export function eagerCompile(): Plugin {
  return {
    name: 'eager-compile',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}
