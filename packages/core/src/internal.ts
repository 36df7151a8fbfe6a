// What Callgate's own packages share. Not a stable interface: it may change in any release, so each of
// them pins core's exact version.
export * from './adapter.js'
export * from './internal-json.js'
export { decide, type Policy, type Subject, type Verdict } from './policy/decide.js'
export { isRule, parseChoices } from './policy/parse-choices.js'
export { suggest } from './policy/suggest.js'
export { createCallStore, type CallStore } from './store/call-store.js'
export type { Ledger, LedgerPort } from './store/ledger.js'
export { autoActionOf } from './tools/hooks.js'
export { previewOf } from './tools/preview.js'
export { fieldsOf, labelOf, wordsOf } from './tools/words.js'
export { canonical } from './values/canonical.js'
export { messageOf } from './values/message-of.js'
