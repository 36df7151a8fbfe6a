// What an adapter needs beside the gate's events. A stable interface, described in docs/adapters.md.
export { denialError, STOP_ERRORS } from './calls/errors.js'
export { partText, toOutput } from './history/content.js'
export { cutText } from './history/cut-text.js'
export { PLACEHOLDER } from './history/placeholder.js'
export { resultOutput } from './history/tool-output.js'
export { uniqueIds } from './history/unique-ids.js'
export { isSameJson } from './json/same-json.js'
export { isSameJsonText } from './json/same-text.js'
