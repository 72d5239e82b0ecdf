import { provide } from './install-debian.ts';
import { FIREFOX, WEBKIT_DRIVER, XVFB_RUN } from './programs.ts';

provide([FIREFOX, WEBKIT_DRIVER, XVFB_RUN]);
