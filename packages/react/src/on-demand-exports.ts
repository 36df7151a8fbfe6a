// Cards load these on demand. Each is declared again here, since esbuild would otherwise load whatever the
// index re-exports from such a file with every other export. The size check holds that.
import { ApprovalCard as approvalCard } from './approval-card/approval-card.js'
import * as parts from './question/parts.js'
import { useQuestion as useNearestQuestion } from './question/use-question.js'
import { ToolResult as toolResult } from './tool-result/tool-result.js'

/** Asks about one call, inline. It never takes focus, and renders nothing unless the call is pending or has a prompt. */
export const ApprovalCard = approvalCard

/** The parts of a question, for a layout of your own. Start with `Question.Root`. */
export const Question = parts

/** The question of the nearest `Question.Root`, for a part of your own. */
export const useQuestion = useNearestQuestion

/** A call's result or error. */
export const ToolResult = toolResult
