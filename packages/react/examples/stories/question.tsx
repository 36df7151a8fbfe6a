import { createGate, type Tool } from '@callgate/core'
import {
  GateProvider,
  Question,
  SafeText,
  ToolCallList,
  useQuestion,
  type RendererProps,
} from '@callgate/react'
import { forwardRef, useState, type ComponentPropsWithoutRef, type ReactElement } from 'react'

const VARIANTS = {
  default: 'bg-(--primary) text-(--primary-foreground) hover:opacity-90',
  outline: 'border border-(--border) shadow-xs hover:bg-(--muted)',
  ghost: 'hover:bg-(--muted)',
}

// The app's own kit, in the manner of shadcn/ui.
const Button = forwardRef<
  HTMLButtonElement,
  ComponentPropsWithoutRef<'button'> & { variant?: keyof typeof VARIANTS }
>(function Button({ variant = 'default', ...props }, ref) {
  const look = 'min-h-9 rounded-md px-3 py-1.5 text-start text-sm font-medium aria-disabled:opacity-50'
  return <button className={`${look} ${VARIANTS[variant]}`} {...props} ref={ref} />
})

const Card = forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(function Card(props, ref) {
  const look =
    'grid gap-3 rounded-xl border border-(--border) bg-(--card) p-5 text-sm text-(--card-foreground)'
  return <div className={look} {...props} ref={ref} />
})

const ARGUMENTS =
  'grid gap-1 [&_dl]:order-first [&_dl]:grid [&_dl]:gap-1 [&_dl>div]:flex [&_dl>div]:gap-3 [&_dt]:w-20 [&_dt]:shrink-0 [&_dt]:opacity-70 [&_button]:flex [&_button]:min-h-6 [&_button]:items-center [&_button]:gap-1 [&_button]:text-xs'
const FORM =
  'grid gap-2 **:data-[cg-part=hint]:text-xs **:data-[cg-part=hint]:opacity-70 **:data-[cg-part=form-field]:mb-2 [&_[data-cg-part=form-label]]:me-2 [&_[data-cg-part=form-label]]:font-medium [&_:is(input,textarea)]:mt-1 [&_:is(input,textarea)]:w-full [&_:is(input,textarea)]:rounded-md [&_:is(input,textarea)]:border [&_:is(input,textarea)]:border-(--border) [&_:is(input,textarea)]:p-2 [&_button]:flex [&_button]:min-h-6 [&_button]:items-center [&_button]:gap-1'

function ToolBadge(): ReactElement {
  const { call } = useQuestion()
  return (
    <SafeText className="w-fit rounded-md bg-(--muted) px-2 py-0.5 text-xs">
      {call.title ?? call.name}
    </SafeText>
  )
}

function OfferedGrant(): ReactElement | undefined {
  const { choices, form } = useQuestion()
  const offered = choices.find((choice) => choice.offered)
  if (!offered || form) return undefined
  return (
    <Question.Choice choice={offered} asChild>
      <Button variant="ghost" />
    </Question.Choice>
  )
}

export function KitCard({ call, Default }: RendererProps): ReactElement {
  if (call.status !== 'pending') return <Default />
  return (
    <Question.Root callKey={call.key} asChild>
      <Card>
        <ToolBadge />
        <Question.Title className="text-base font-semibold" />
        <Question.Arguments className={ARGUMENTS} />
        <Question.Preview />
        <Question.Form className={FORM} />
        <Question.Notice />
        <div className="flex flex-wrap gap-2">
          <Question.Allow asChild>
            <Button />
          </Question.Allow>
          <Question.Deny asChild>
            <Button variant="outline" />
          </Question.Deny>
          <Question.Edit asChild>
            <Button variant="ghost" />
          </Question.Edit>
          <Question.Reason asChild>
            <Button variant="ghost" />
          </Question.Reason>
          <OfferedGrant />
        </div>
      </Card>
    </Question.Root>
  )
}

const refund: Tool = {
  name: 'refund_order',
  title: 'Refund an order',
  describe: (args) =>
    `Refund €${((args as { amountCents: number }).amountCents / 100).toFixed(2)} to order 1182`,
  fields: {
    order: { label: 'Order', editable: false },
    amountCents: { label: 'Amount', format: (cents) => `€${(Number(cents) / 100).toFixed(2)}` },
  },
  scopes: ['once'],
  handler: () => 'Refunded.',
}

const renderers = { refund_order: KitCard }

export function OwnKit(): ReactElement {
  const [gate] = useState(() => {
    const gate = createGate({ tools: [refund] })
    void gate.run({ name: 'refund_order', args: { order: '1182', amountCents: 9900 } })
    return gate
  })
  return (
    <GateProvider gate={gate} renderers={renderers}>
      <ToolCallList />
    </GateProvider>
  )
}

export function PlainParts(): ReactElement {
  const [{ gate, callKey }] = useState(() => {
    const gate = createGate({ tools: [refund], timeoutMs: 600_000 })
    void gate.run({ name: 'refund_order', args: { order: '1182', amountCents: 9900 } })
    return { gate, callKey: gate.getCalls()[0]?.key }
  })
  return (
    <GateProvider gate={gate}>
      <Question.Root callKey={callKey} style={{ display: 'grid', gap: 12 }}>
        <Question.Title />
        <Question.Arguments />
        <Question.Form />
        <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
          <Question.Allow>Refund</Question.Allow>
          <Question.Deny>Keep the money</Question.Deny>
          <Question.Edit />
          <Question.Countdown />
        </div>
      </Question.Root>
      <Question.Allowed callKey={callKey}>The refund is on its way.</Question.Allowed>
      <Question.Denied callKey={callKey} />
    </GateProvider>
  )
}

function AmountField(): ReactElement {
  const { draft, setDraft } = useQuestion()
  const args = JSON.parse(draft)
  const change = (euros: string): void =>
    setDraft(JSON.stringify({ ...args, amountCents: Number(euros) * 100 }))
  return (
    <label style={{ display: 'grid' }}>
      Refund €{args.amountCents / 100}
      <input
        type="range"
        min={1}
        max={99}
        value={args.amountCents / 100}
        onChange={(event) => change(event.target.value)}
      />
    </label>
  )
}

function AmountCard({ call, Default }: RendererProps): ReactElement {
  if (call.status !== 'pending') return <Default />
  return (
    <Question.Root callKey={call.key} style={{ display: 'grid', gap: 12 }}>
      <Question.Title />
      <AmountField />
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        <Question.Allow />
        <Question.Deny />
      </div>
    </Question.Root>
  )
}

export function OwnEditor(): ReactElement {
  const [gate] = useState(() => {
    const gate = createGate({ tools: [refund] })
    void gate.run({ name: 'refund_order', args: { order: '1182', amountCents: 9900 } })
    return gate
  })
  return (
    <GateProvider gate={gate} renderers={{ refund_order: AmountCard }}>
      <ToolCallList />
    </GateProvider>
  )
}
