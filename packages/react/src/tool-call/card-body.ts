// What a card shows beyond its line. ToolCall loads this on demand: see lazy-body.tsx.
export { ApprovalCard as Question } from '../approval-card/approval-card.js'
export { CallOutput as Output } from '../tool-result/call-output.js'
export { Details } from './details.js'
