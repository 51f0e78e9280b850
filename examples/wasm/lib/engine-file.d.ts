/** What your bundler makes of the engine's file: a URL, bytes or a compiled module. Pass it to `init`. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the bundler's settings decide the type
declare const engine: any;
export default engine;
