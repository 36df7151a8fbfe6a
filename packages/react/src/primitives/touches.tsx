'use client'
import type { Call, Touch } from '@callgate/core'
import type { ReactElement, ReactNode } from 'react'
import { useStrings } from '../provider/context.js'
import { grantStrings } from '../strings/grants.js'
import { ruleStrings } from '../strings/rules.js'
import { Code } from './code.js'

const EFFECTS: Touch['effect'][] = ['run', 'delete', 'write', 'read', 'use']
/** For each effect. What is marked is always shown. */
const MAX_UNMARKED = 3

const isMarked = (touch: Touch): boolean => !!(touch.outside || touch.protected || !touch.target)

/** One line that says what a call will run, change and read, and marks what is outside the project or protected. */
export function Touches({ call: { touches } }: { call: Pick<Call, 'touches'> }): ReactElement | null {
  const strings = useStrings(grantStrings)
  const { ruleList } = useStrings(ruleStrings)
  if (!touches?.length) return null

  const mark = (text: string): ReactNode => <strong data-cg-part="touch-mark">{text}</strong>
  const target = (touch: Touch): ReactNode =>
    touch.target === undefined ? (
      mark(strings.touchUnknown(touch.effect))
    ) : (
      <>
        {touch.target === '.' && touch.effect !== 'run' && !touch.outside ? (
          strings.touchRoot
        ) : (
          <Code text={touch.target} />
        )}
        {touch.outside && <> {mark(strings.touchOutside)}</>}
        {touch.protected && <> {mark(strings.touchProtected)}</>}
      </>
    )

  return (
    <p data-cg-part="touches">
      {EFFECTS.map((effect) => {
        const all = touches.filter((touch) => touch.effect === effect)
        const shown = [
          ...all.filter(isMarked),
          ...all.filter((touch) => !isMarked(touch)).slice(0, MAX_UNMARKED),
        ]
        const targets = [...shown.map(target), ...(shown.length < all.length ? [strings.touchesMore] : [])]
        return (
          all.length > 0 && (
            <span key={effect} data-cg-part="touch" data-cg-effect={effect}>
              {strings.touches({ effect, targets: ruleList(targets) })}{' '}
            </span>
          )
        )
      })}
    </p>
  )
}
