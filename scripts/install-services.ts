import { provide } from './install-debian.ts';
import { NGINX, OPENSSL, REDIS } from './programs.ts';

provide([NGINX, OPENSSL, REDIS]);
