import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { VisibleText } from './visible-text.js'

/** What SafeText takes. */
export interface SafeTextProps extends Omit<ComponentPropsWithoutRef<'bdi'>, 'children'> {
  children?: string | number | null
}

/** Text from a model or a tool. Hidden characters are spelled out, and it cannot reorder the words around it. */
export const SafeText = /* @__PURE__ */ forwardRef<HTMLElement, SafeTextProps>(function SafeText(
  { children, ...rest },
  ref,
): ReactElement {
  return (
    <bdi {...rest} ref={ref}>
      <VisibleText text={String(children ?? '')} />
    </bdi>
  )
})
