import type { ReactElement, ReactNode } from 'react'
import { Icon } from './icon.js'
import { VisibleText } from './visible-text.js'

interface NoticeProps {
  tone?: 'warning' | 'danger'
  /** `alert` interrupts a screen reader: use it for the outcome of something that the person did. */
  role?: 'alert' | 'status'
  /** A backend's or a validator's own words. */
  detail?: string
  action?: ReactNode
  children: ReactNode
}

/** Says that something needs attention, and offers the way out. */
export function Notice({ tone = 'warning', role, detail, action, children }: NoticeProps): ReactElement {
  return (
    <div data-cg-part="notice" data-cg-tone={tone}>
      <Icon name="warning" />
      <div data-cg-part="notice-text" role={role}>
        {children}
        {detail && (
          <div data-cg-part="notice-detail">
            <bdi>
              <VisibleText text={detail} />
            </bdi>
          </div>
        )}
      </div>
      {action}
    </div>
  )
}
