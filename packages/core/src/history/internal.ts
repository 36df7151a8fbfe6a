export { partText, toOutput } from './content.js'
export { resultOutput } from './tool-output.js'
export { uniqueIds } from './unique-ids.js'
