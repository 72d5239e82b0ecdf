// The entry of the chunk that follows the first load.
export * from './rest';
export { takeOver } from './takeover';
