export { partText, toOutput } from './content.js'
export { PLACEHOLDER } from './placeholder.js'
export { resultOutput } from './tool-output.js'
export { uniqueIds } from './unique-ids.js'
