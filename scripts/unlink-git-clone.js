// `npm install --global <git url>` prepares its temporary clone with --global still set. That links the clone
// into the global folder, the package is unpacked through the link, and the clone is then deleted with it.
// Putting the empty folder back lets the install finish.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
const here = realpathSync('.');

if (isGlobal && prefix && name && basename(here).startsWith('git-clone')) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(installed) && lstatSync(installed).isSymbolicLink() && realpathSync(installed) === here) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
