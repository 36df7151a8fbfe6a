'use client'
import { useQuestionInternals, type QuestionState } from './context.js'

/** The question of the nearest `Question.Root`, for a part of your own. */
export function useQuestion(): QuestionState {
  return useQuestionInternals()
}
