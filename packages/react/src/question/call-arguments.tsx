'use client'
import type { Call } from '@callgate/core'
import { createContext, forwardRef, Suspense, useContext, useMemo, type ReactElement } from 'react'
import { ArgumentsView, PacedContent, type ArgumentsViewProps } from '../arguments/arguments-view.js'
import { ErrorBoundary } from '../primitives/error-boundary.js'
import { GateContext } from '../provider/context.js'
import { findView } from '../provider/renderer.js'

const ShownCall = /* @__PURE__ */ createContext<Call | undefined>(undefined)

// It reads the call from context, so that it is one component for ever and keeps its state.
function Default(): ReactElement | undefined {
  const call = useContext(ShownCall)
  return call && <PacedContent key={call.key} call={call} raw={false} />
}

/** The call without the arguments that its preview already shows in full, as a file's new text. */
function withoutPreviewed(call: Call): Call | undefined {
  const { preview, args, argsText } = call
  // Written again from `args`, a long number could lose digits.
  if (!preview || !('diffs' in preview) || call.status !== 'pending' || /\d{16}/.test(argsText))
    return undefined
  const all = Object.entries(Object(args))
  const kept = all.filter(([, value]) => !value || !preview.diffs.some(({ after }) => after === value))
  if (kept.length === all.length || !kept.length) return undefined
  const rest = Object.fromEntries(kept)
  return { ...call, args: rest, argsText: JSON.stringify(rest) }
}

/** A call's arguments, in the host's view if there is one and it works. The raw text is always on offer. */
export const CallArguments = /* @__PURE__ */ forwardRef<HTMLDivElement, Omit<ArgumentsViewProps, 'view'>>(
  function CallArguments(props, ref): ReactElement {
    const { call } = props
    const View = findView(useContext(GateContext).argumentViews, call)
    const shortened = useMemo(() => withoutPreviewed(call), [call])
    return (
      <ArgumentsView
        {...props}
        ref={ref}
        view={
          View ? (
            <div data-cg-part="own-view">
              <ShownCall.Provider value={call}>
                <ErrorBoundary fallback={<Default />} resetKey={call.status}>
                  <Suspense fallback={<Default />}>
                    {/* oxlint-disable-next-line react/static-components -- looked up, not created */}
                    <View call={call} Default={Default} />
                  </Suspense>
                </ErrorBoundary>
              </ShownCall.Provider>
            </div>
          ) : (
            shortened && <PacedContent call={shortened} raw={false} />
          )
        }
      />
    )
  },
)
