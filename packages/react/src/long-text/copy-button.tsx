'use client'
import { useEffect, useState, type ReactNode } from 'react'
import { Button } from '../primitives/button.js'
import { Icon } from '../primitives/icon.js'
import { useStrings } from '../provider/context.js'
import { resultStrings } from '../strings/result.js'

const NOTICE_MS = 2000

/** Copies a text, which is made only when asked for, and says whether that worked. */
export function CopyButton({ getText }: { getText(): string }): ReactNode {
  const strings = useStrings(resultStrings)
  const [outcome, setOutcome] = useState<'copied' | 'copyFailed'>()

  useEffect(() => {
    if (!outcome) return
    const timer = setTimeout(() => setOutcome(undefined), NOTICE_MS)
    return () => clearTimeout(timer)
  }, [outcome])

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(getText())
      setOutcome('copied')
    } catch {
      setOutcome('copyFailed')
    }
  }

  return (
    <span data-cg-part="copy">
      <span aria-live="polite">{outcome && strings[outcome]}</span>
      <Button variant="quiet" title={strings.copy} onClick={copy}>
        <Icon name={outcome === 'copied' ? 'check' : 'copy'} />
        <span data-cg-part="button-label">{strings.copy}</span>
      </Button>
    </span>
  )
}
