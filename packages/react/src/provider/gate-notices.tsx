'use client'
import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { Notice } from '../primitives/notice.js'
import { useRoot, useStrings } from './context.js'
import type { Settings } from './feed.js'
import { useSettings } from './hooks.js'
import { listStrings } from '../strings/list.js'

/** What GateNotices takes. */
export type GateNoticesProps = Omit<ComponentPropsWithoutRef<'div'>, 'children'>

/** Whether there is anything to say. */
export const isTroubled = ({ connection, storageError }: Settings): boolean =>
  connection === 'offline' || !!storageError

/** Says when the gate is offline, or cannot read or save choices. ToolCallList includes it. */
export const GateNotices = /* @__PURE__ */ forwardRef<HTMLDivElement, GateNoticesProps>(
  function GateNotices(props, ref): ReactElement | null {
    const root = useRoot()
    const strings = useStrings(listStrings)
    const settings = useSettings()
    if (!isTroubled(settings)) return null
    const { connection, storageError } = settings
    return (
      <div {...root} data-cg-part="notices" {...props} ref={ref}>
        {connection === 'offline' && <Notice role="alert">{strings.offline}</Notice>}
        {storageError && (
          <Notice role="alert" detail={storageError.message}>
            {storageError.operation === 'read' ? strings.storageUnreadable : strings.storageUnwritable}
          </Notice>
        )}
      </div>
    )
  },
)
