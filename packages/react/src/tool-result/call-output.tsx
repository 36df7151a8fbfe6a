'use client'
import type { Call } from '@callgate/core'
import type { ReactElement } from 'react'
import { tailStart } from '../long-text/blocks.js'
import { Fold } from '../long-text/fold.js'
import { Slice, TextViewer } from '../long-text/long-text.js'
import { useTerminalText } from '../long-text/use-paint.js'
import { useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'
import { viewStrings } from '../strings/views.js'

/** How much of the output's end is read to fill the lines in view, so that a frame's work is bounded. */
const TAIL_LENGTH = 8000

/** A cut may fall inside an escape code, so the line that it fell in goes too. */
const afterCut = (text: string): string => text.slice(text.slice(0, 500).trimEnd().indexOf('\n') + 1)

function Whole({ output }: { output: string }): ReactElement {
  return <TextViewer {...useTerminalText(output)!} code />
}

/** The last lines that a running tool has printed, with the rest one click away. */
export function CallOutput({ call }: { call: Pick<Call, 'output' | 'outputCut'> }): ReactElement | null {
  const strings = useStrings(viewStrings)
  const { showAll } = useStrings(argumentStrings)
  const output = call.outputCut ? afterCut(call.output ?? '') : (call.output ?? '')
  const tail = output.length > TAIL_LENGTH ? afterCut(output.slice(-TAIL_LENGTH)) : output
  const printed = useTerminalText(tail)!
  if (!output) return null

  const text = printed.text.trimEnd()
  const from = tailStart(text, 8, 700)
  const lines = <Slice text={text} from={from} paint={printed.paint} code />
  return (
    <div data-cg-part="output" role="group" aria-label={strings.outputLabel}>
      {call.outputCut && <div data-cg-part="hint">{strings.outputCut}</div>}
      {from > 0 || tail !== output ? (
        <Fold label={showAll} preview={lines}>
          <Whole output={output} />
        </Fold>
      ) : (
        lines
      )}
    </div>
  )
}
