'use client'
import type { Answer, Call, Receipt, Reply } from '@callgate/core'
import { createContext, useContext, type ReactNode } from 'react'
import type { FormHandle, Secrets } from '../form/props.js'

/** An answer other than a plain Allow or Deny: a grant, a block, or one of a backend's own. */
export interface QuestionChoice {
  /** Unique within the question. */
  id: string
  words: ReactNode
  answer: Answer
  /** It is the one to keep in view. At most one is. */
  offered?: boolean
  /** Spells out the rules, where `words` is a tool's own label for them. */
  meaning?: ReactNode
}

/** What `useQuestion` returns. */
export interface QuestionState {
  /** With sensitive values masked. It has a `prompt` if the question is a running tool's own. */
  call: Call
  /** Whether this person may allow the call, or accept its prompt. */
  canAllow: boolean
  /** Whether this person may deny the call, or decline its prompt. */
  canDeny: boolean
  /** An answer is on its way. */
  busy: boolean
  /** Why the last answer was not taken. */
  refusal: Receipt | undefined
  /** The other answers, for `Question.Choice`. Each has `id`, `words`, `answer`, `offered` and `meaning`. */
  choices: QuestionChoice[]
  /** The form that is open. */
  form: 'edit' | 'reason' | undefined
  /** Opens a form, or with undefined closes it and keeps what was typed. */
  openForm(form: 'edit' | 'reason' | undefined): void
  /** The arguments or the reply as edited so far, as JSON text. It starts as the original. */
  draft: string
  /** Changes the draft, or with null discards it. While there is one, nothing else can allow the original. */
  setDraft(text: string | null): void
  /** What a denial tells the model. */
  reason: string
  /** Changes the reason, from a field of your own. */
  setReason(reason: string): void
  /** What Question.Allow does. It sends a draft that is in view, and opens one that is not. */
  allow(): void
  /** What Question.Deny does. */
  deny(): void
  /** What Escape does in a dialog: it closes the menu or a form, and otherwise denies. */
  dismiss(): void
  /** Sends any answer, for the revision that was rendered. A standing allow passes the tool's warning first. */
  respond(answer: Answer): void
  /** Sends any reply to the call's prompt. */
  reply(reply: Reply): void
}

/** The parts that Root looks for: to give one focus, or to show one that the layout has left out. */
export type PartName = 'edit' | 'reason' | 'menu' | 'form' | 'notice'

/** An answer as the person knows it: one of the two buttons, or a choice's words. */
export interface AnswerName {
  button?: Answer['action']
  words?: ReactNode
}

/** What the parts share, beyond what a host sees. */
export interface QuestionInternals extends QuestionState {
  /** Changes whenever a press would mean something else. */
  subject: string
  titleId: string
  /** Whether the draft differs from the original, and if so whether it is in view. */
  changes: 'shown' | 'hidden' | undefined
  secrets: Secrets
  setSecrets(secrets: Secrets): void
  /** Marks the call as being edited. */
  hold(): void
  menuOpen: boolean
  setMenuOpen(open: boolean): void
  /** The answer that did not arrive, until the person starts another. */
  lost: (AnswerName & { resend(): void }) | undefined
  fields: { current: FormHandle | null }
  parts: Map<PartName, HTMLElement | null>
}

/** Joins the parts to their Root. */
export const QuestionContext = /* @__PURE__ */ createContext<QuestionInternals | undefined>(undefined)

/** What a card offers to a question inside it, whoever laid that question out. */
export const CardSlotContext = /* @__PURE__ */ createContext<
  | { keepFocus(): void; /** Says that the question is shown. Returns the undo. */ fill?(): () => void }
  | undefined
>(undefined)

/** The question around a part, or an error that names the way out. */
export function useQuestionInternals(): QuestionInternals {
  const question = useContext(QuestionContext)
  if (!question) throw new Error('Callgate found no question here. Render this inside <Question.Root>.')
  return question
}
