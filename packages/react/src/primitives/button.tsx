import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react'

/** What Button takes. */
export interface ButtonProps extends ComponentPropsWithoutRef<'button'> {
  variant?: 'primary' | 'secondary' | 'danger' | 'quiet'
  /** Its `data-cg-part`. */
  part?: string
}

/** A button that never submits the host's form. */
export const Button = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant = 'secondary', part = 'button', ...rest },
  ref,
): ReactElement {
  return <button type="button" data-cg-part={part} data-cg-button={variant} {...rest} ref={ref} />
})
