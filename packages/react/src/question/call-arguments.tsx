'use client'
import type { Call } from '@callgate/core'
import { createContext, Suspense, useContext, type ReactElement } from 'react'
import { ArgumentsView, PacedContent } from '../arguments/arguments-view.js'
import { ErrorBoundary } from '../primitives/error-boundary.js'
import { GateContext } from '../provider/context.js'
import { findView } from '../provider/renderer.js'

const ShownCall = /* @__PURE__ */ createContext<Call | undefined>(undefined)

// It reads the call from context, so that it is one component for ever and keeps its state.
function Default(): ReactElement | undefined {
  const call = useContext(ShownCall)
  return call && <PacedContent key={call.key} call={call} raw={false} />
}

/** A call's arguments, in the host's view if there is one and it works. The raw text is always on offer. */
export function CallArguments({ call }: { call: Call }): ReactElement {
  const View = findView(useContext(GateContext).argumentViews, call)
  if (!View) return <ArgumentsView call={call} />
  return (
    <ArgumentsView call={call}>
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
    </ArgumentsView>
  )
}
