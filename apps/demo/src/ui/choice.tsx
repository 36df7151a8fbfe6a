import type { ReactElement } from 'react'

interface ChoiceProps<Value extends string> {
  legend: string
  value: Value
  options: Record<Value, { label: string; hint?: string }>
  onChange(value: NoInfer<Value>): void
}

/** A group of radio buttons. */
export function Choice<Value extends string>({
  legend,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): ReactElement {
  return (
    <fieldset className="choice">
      <legend>{legend}</legend>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={legend} checked={option === value} onChange={() => onChange(option)} />
          {options[option].label}
          {options[option].hint && <span className="hint">{options[option].hint}</span>}
        </label>
      ))}
    </fieldset>
  )
}
