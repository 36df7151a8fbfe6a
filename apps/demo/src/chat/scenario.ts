import { z } from 'zod'
import { DESK_FILES } from '../support/desk-files.js'
import { STARTER_FILES } from '../tools/starter-files.js'

/** What a chat's assistant is for: a coding project, or a shop's support desk. */
export const scenarioSchema = z.enum(['coding', 'support'])
export type Scenario = z.infer<typeof scenarioSchema>

export const FIRST_FILES = { coding: STARTER_FILES, support: DESK_FILES }
