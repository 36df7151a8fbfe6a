import { createGate } from '@callgate/core'
import { withValidation } from '@callgate/core/json-schema'

const forecast = {
  name: 'forecast',
  parameters: {
    type: 'object',
    properties: { city: { type: 'string' }, days: { type: 'integer', maximum: 7 } },
    required: ['city'],
  },
  handler: () => 'Sunny.',
}

export const gate = createGate({ tools: withValidation([forecast]) })
