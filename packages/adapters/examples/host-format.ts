import type { HistoryFormat } from '@callgate/core'

export type Row =
  | { kind: 'text'; author: 'user' | 'model'; body: string }
  | { kind: 'calls'; calls: { id: string; tool: string; json: string }[] }
  | { kind: 'result'; callId: string; body: string }

export const rows: HistoryFormat<Row> = {
  callsIn: (row) =>
    row.kind === 'calls' ? row.calls.map(({ id, tool, json }) => ({ id, name: tool, argString: json })) : [],
  resultsIn: (row) => (row.kind === 'result' ? [{ id: row.callId, content: row.body, original: row }] : []),
  writeResults: (answers) =>
    answers.map(({ call, text, original }) => original ?? { kind: 'result', callId: call.id!, body: text }),
  writeText: (body) => ({ kind: 'text', author: 'user', body }),
}
