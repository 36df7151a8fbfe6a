import type { Meta, StoryObj } from '@storybook/react-vite'
import { useRef, useState, type ReactElement } from 'react'
import { expect, userEvent } from 'storybook/test'
import { Button } from '../primitives/button.js'
import { Form } from './form.js'
import type { FormHandle, FormProps, Secrets } from './props.js'

function OwnedForm({
  text: start,
  ...props
}: Omit<FormProps, 'onChange' | 'secrets' | 'onSecretsChange'>): ReactElement {
  const [text, setText] = useState(start)
  const [secrets, setSecrets] = useState<Secrets>(new Map())
  const form = useRef<FormHandle>(null)
  return (
    <div data-cg-root="" style={{ display: 'grid', gap: 12 }}>
      <Form
        {...props}
        text={text}
        onChange={setText}
        secrets={secrets}
        onSecretsChange={setSecrets}
        ref={form}
      />
      <div>
        <Button onClick={() => form.current?.check()}>Check</Button>
      </div>
    </div>
  )
}

const meta = {
  title: 'Parts/Form',
  tags: ['!dev', '!autodocs'],
  component: OwnedForm,
  play: async ({ canvas }) => void (await canvas.findAllByRole('textbox')),
} satisfies Meta<typeof OwnedForm>
export default meta
type Story = StoryObj<typeof meta>

export const Email: Story = {
  args: {
    text: JSON.stringify({
      order: 'A-1182',
      to: 'customer@example.com',
      body: 'Hello,\n\nYour refund is on its way.\n\nThe support desk',
      creditCents: 500,
      apiKey: '[hidden]',
    }),
    fields: {
      order: { label: 'Order', editable: false },
      to: { label: 'To' },
      body: { label: 'Message', multiline: true },
      creditCents: { label: 'Credit, in cents', text: '€5.00' },
      apiKey: { label: 'API key', sensitive: true },
    },
  },
}

const SHIPMENT = {
  type: 'object',
  required: ['lines', 'speed', 'contact'],
  properties: {
    contact: { type: 'string', format: 'email', title: 'Contact', description: 'Gets the tracking link.' },
    speed: { title: 'Speed', enum: ['standard', 'express'] },
    lines: {
      type: 'array',
      title: 'Items',
      items: {
        type: 'object',
        title: 'Item',
        required: ['sku', 'count'],
        properties: {
          sku: { type: 'string', title: 'Product' },
          count: { type: 'integer', minimum: 1, title: 'Count' },
        },
      },
    },
    insured: { type: 'boolean', title: 'Insure the parcel' },
    country: { title: 'Country', enum: ['AT', 'BE', 'DE', 'DK', 'ES', 'FR', 'IT', 'NL'] },
    billing: { type: 'object', title: 'Billing address', properties: { city: { type: 'string' } } },
    labels: { type: 'object', title: 'Labels' },
  },
}

export const EveryControl: Story = {
  args: {
    schema: SHIPMENT,
    text: '{"contact":"desk@example.com","speed":"express","lines":[{"sku":"LAMP-2","count":1}],"labels":{"team":"returns"}}',
  },
}

export const Errors: Story = {
  args: {
    schema: SHIPMENT,
    text: '{"contact":"desk","lines":[{"sku":"LAMP-2","count":0}],"colour":"red"}',
    issues: [{ path: ['colour'], code: 'dropped', message: '' }],
  },
  async play({ canvas }) {
    const contact = await canvas.findByRole('textbox', { name: 'Contact' })
    await userEvent.click(canvas.getByRole('button', { name: 'Check' }))
    await expect(contact).toHaveFocus()
    await expect(contact).toHaveAccessibleDescription(/Enter an e-mail address/)
  },
}

export const Choices: Story = {
  args: {
    kind: 'reply',
    text: '',
    schema: {
      type: 'object',
      required: ['remedy'],
      properties: {
        remedy: {
          title: 'What should we offer?',
          anyOf: [
            { const: 'refund', title: 'A refund', description: 'Takes up to five days' },
            { const: 'replace', title: 'A replacement', description: 'Ships tomorrow' },
            { type: 'string' },
          ],
        },
        channels: {
          type: 'array',
          title: 'Tell the customer by',
          items: { enum: ['E-mail', 'Text message'] },
        },
        note: { type: 'string', title: 'Note' },
      },
    },
  },
}
