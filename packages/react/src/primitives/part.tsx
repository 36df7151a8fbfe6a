import { Slot, Slottable } from '@radix-ui/react-slot'
import {
  forwardRef,
  isValidElement,
  type AllHTMLAttributes,
  type ComponentPropsWithoutRef,
  type ElementType,
  type ReactElement,
  type ReactNode,
  type Ref,
  type RefCallback,
} from 'react'

/** What a part takes: its element's own props, and `asChild`. */
export type PartProps<Tag extends ElementType> = ComponentPropsWithoutRef<Tag> & {
  /** Renders the child in place of the part's own element, with the part's props and behaviour. */
  asChild?: boolean
}

interface Props extends AllHTMLAttributes<HTMLElement> {
  as: 'div' | 'p' | 'span' | 'button'
  asChild?: boolean
  /** The content, where the host gives none. */
  words?: ReactNode
  /** Comes ahead of the content, whoever gave that. */
  before?: ReactNode
  /** Follows the content, whoever gave that. */
  after?: ReactNode
}

/** A part's own element, or the host's. */
export const Part = /* @__PURE__ */ forwardRef<HTMLElement, Props>(function Part(
  { as, asChild, words, before, after, children, ...rest },
  ref,
): ReactElement {
  const Tag: ElementType = asChild ? Slot : as
  const given = asChild && isValidElement<Props>(children) ? children.props.children : children
  return (
    <Tag {...rest} ref={ref}>
      {before}
      <Slottable>{children}</Slottable>
      {given === undefined && words}
      {after}
    </Tag>
  )
})

/** Our handlers, each followed by the host's of the same name, among the host's other props. */
export function withHandlers<Host extends object>(host: Host, ours: object): Host {
  const composed = Object.entries(ours).map(([name, handler]) => [
    name,
    (event: unknown) => {
      handler(event)
      ;(host as Record<string, ((event: unknown) => void) | undefined>)[name]?.(event)
    },
  ])
  return { ...host, ...Object.fromEntries(composed) }
}

/** A ref that fills both. Keep it in `useMemo`, or React lets go of the element at each render. */
export function bothRefs<Value>(...refs: (Ref<Value> | undefined)[]): RefCallback<Value> {
  return (value) => {
    for (const ref of refs) {
      if (typeof ref === 'function') ref(value)
      else if (ref) (ref as { current: Value | null }).current = value
    }
  }
}
