// A bundler for browsers replaces this file with engine-on-demand.ts: see `browser` in package.json.
export { createEngine as startEngine } from './engine.js'
