'use client'
import { useState, type ReactNode } from 'react'
import { Button } from '../primitives/button.js'
import { useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'

interface FoldProps {
  /** Says how much there is. */
  label: string
  preview?: ReactNode
  /** The whole. It renders only while the fold is open. */
  children: ReactNode
  startsOpen?: boolean
}

/** The start of something long, with a button that says so and shows all of it. */
export function Fold({ label, preview, children, startsOpen = false }: FoldProps): ReactNode {
  const strings = useStrings(argumentStrings)
  const [chosen, setOpen] = useState<boolean>()
  const open = chosen ?? startsOpen
  return (
    <div data-cg-part="fold" data-cg-state={open ? 'open' : 'closed'}>
      {open ? children : preview}
      <div data-cg-part="fold-footer">
        <Button variant="quiet" part="fold-toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? strings.showLess : label}
        </Button>
      </div>
    </div>
  )
}
