'use client'
import { useId, useState, type ComponentProps, type ReactElement } from 'react'
import { printJson } from '../long-text/print-json.js'
import { Button } from '../primitives/button.js'
import { revealHidden, VisibleText } from '../primitives/visible-text.js'
import { useForm } from './form-context.js'
import { Frame, type ControlProps, type Wiring } from './frame.js'
import { isOption, type Option, type Options } from './options.js'
import type { Words } from './problems.js'
import { keepEnter, LineInput } from './text-controls.js'
import { asDraft, emptied } from './values.js'

/** More options than this go in a menu, unless they have descriptions. */
const MAX_RADIOS = 6

function titleOf({ title, value }: Option, words: Words): string {
  if (title) return title
  if (typeof value === 'boolean') return value ? words.formYes : words.formNo
  return typeof value === 'string' && value.trim() ? value : printJson(value)
}

function Tick(props: ComponentProps<'input'>): ReactElement {
  const { disabled } = useForm()
  return <input data-cg-part="form-tick" disabled={disabled} onKeyDown={keepEnter} {...props} />
}

function OptionRow({ option, ...input }: ComponentProps<'input'> & { option: Option }): ReactElement {
  const { words } = useForm()
  return (
    <label data-cg-part="form-option">
      <Tick {...input} />
      <span>
        <bdi>
          <VisibleText text={titleOf(option, words)} />
        </bdi>{' '}
        {option.description && (
          <bdi data-cg-part="hint">
            <VisibleText text={option.description} />
          </bdi>
        )}
      </span>
    </label>
  )
}

interface OtherProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  wiring: Wiring
  /** Undefined while it is not chosen. */
  text: string | undefined
  onText(text: string | undefined): void
}

/** The option of writing one's own answer. Typing in its box chooses it. */
function Other({ label, wiring, text, onText, ...input }: OtherProps): ReactElement {
  const { words } = useForm()
  return (
    <div data-cg-part="form-other">
      <OptionRow
        {...input}
        option={{ value: words.formOther }}
        checked={text !== undefined}
        onChange={({ target }) => onText(target.checked ? '' : undefined)}
      />
      <LineInput
        {...wiring}
        dir="auto"
        aria-label={words.formOtherLabel(revealHidden(label))}
        value={text ?? ''}
        onChange={({ target }) => onText(target.value)}
      />
    </div>
  )
}

const isListed = (value: unknown, { listed }: Options): boolean =>
  listed.some((option) => isOption(value, option))

/** Yes or no. One that was left out shows its default. */
export function BooleanControl(props: ControlProps): ReactElement {
  const { field } = props
  const { set } = useForm()
  return (
    <Frame {...props}>
      {(wiring) => (
        <Tick
          {...wiring}
          type="checkbox"
          checked={(field.value === undefined ? field.schema.default : field.value) === true}
          onChange={({ target }) => set(field, target.checked)}
        />
      )}
    </Frame>
  )
}

/** One of several values. A value that is not among them is shown too, so that it can be seen and corrected. */
export function ChoiceControl({ action, ...props }: ControlProps): ReactElement {
  const { field, label } = props
  const { words, set, focus, disabled } = useForm()
  const name = useId()
  // "No" on the way to "No idea" must stay in the box, though an option has that value.
  const [typed, setTyped] = useState<string>()
  const options = field.options!
  const isConstant = 'const' in field.schema && field.presence === 'required'
  const value = field.value === undefined && isConstant ? field.schema.const : field.value
  const isOwn = options.open && typeof value === 'string' && (value === typed || !isListed(value, options))
  const isStray = value !== undefined && !isOwn && !isListed(value, options)
  const isEmpty = value === undefined || (value === null && field.schema.nullable === true)
  const listed = isStray && !isEmpty ? [...options.listed, { value }] : options.listed
  const chosen = isOwn ? -1 : listed.findIndex((option) => isOption(value, option))
  const canBeEmpty = field.presence === 'optional' || field.schema.nullable === true

  function choose(index: number): void {
    setTyped(undefined)
    set(field, index < 0 ? emptied(field, undefined) : asDraft(listed[index]!.value))
  }

  if (listed.length > MAX_RADIOS && !options.open && !listed.some((option) => option.description)) {
    return (
      <Frame {...props} action={action}>
        {(wiring) => (
          <select
            {...wiring}
            data-cg-part="form-input"
            disabled={disabled}
            aria-required={!canBeEmpty}
            value={chosen}
            onChange={({ target }) => choose(Number(target.value))}
          >
            {(canBeEmpty || chosen < 0) && (
              <option value={-1}>{canBeEmpty ? words.formNone : words.formChoose}</option>
            )}
            {listed.map((option, index) => (
              <option key={index} value={index}>
                {revealHidden(titleOf(option, words))}
              </option>
            ))}
          </select>
        )}
      </Frame>
    )
  }

  const clear = canBeEmpty && !isEmpty && (
    <Button
      variant="quiet"
      disabled={disabled}
      aria-label={words.formClearLabel(revealHidden(label))}
      onClick={() => {
        choose(-1)
        focus(field.id)
      }}
    >
      {words.formClear}
    </Button>
  )
  return (
    <Frame {...props} action={action || clear} group>
      {(wiring) => (
        <div data-cg-part="form-options">
          {listed.map((option, index) => (
            <OptionRow
              key={index}
              option={option}
              type="radio"
              name={name}
              checked={index === chosen}
              onChange={() => choose(index)}
            />
          ))}
          {options.open && (
            <Other
              type="radio"
              name={name}
              label={label}
              wiring={wiring}
              text={isOwn ? value : undefined}
              onText={(text) => {
                setTyped(text)
                set(field, text)
              }}
            />
          )}
        </div>
      )}
    </Frame>
  )
}

/** Any number of several values. */
export function ChoicesControl(props: ControlProps): ReactElement {
  const { field, label } = props
  const { set } = useForm()
  const [typed, setTyped] = useState<string>()
  const options = field.options!
  const items = (field.value ?? []) as unknown[]
  const isOwn = (item: unknown): boolean =>
    options.open && typeof item === 'string' && (item === typed || !isListed(item, options))
  const ownAt = items.map(isOwn).lastIndexOf(true)
  const ticked = items.filter((_, index) => index !== ownAt)
  const strays = ticked.filter((item) => !isListed(item, options)).map((value) => ({ value }))
  const change = (next: unknown[]): void => set(field, next.length ? next : emptied(field, []))

  return (
    <Frame {...props} group>
      {(wiring) => (
        <div data-cg-part="form-options">
          {[...options.listed, ...strays].map((option, index) => (
            <OptionRow
              key={index}
              option={option}
              type="checkbox"
              checked={ticked.some((item) => isOption(item, option))}
              onChange={({ target }) =>
                change(
                  target.checked
                    ? [...items, asDraft(option.value)]
                    : items.filter((item, at) => at === ownAt || !isOption(item, option)),
                )
              }
            />
          ))}
          {options.open && (
            <Other
              type="checkbox"
              label={label}
              wiring={wiring}
              text={items[ownAt] as string | undefined}
              onText={(text) => {
                setTyped(text)
                change(text === undefined ? ticked : [...ticked, text])
              }}
            />
          )}
        </div>
      )}
    </Frame>
  )
}
