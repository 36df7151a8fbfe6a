import { createServer, type Server } from 'node:http'
import type { GateServer } from '@callgate/server'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'

export function inHono(server: GateServer): Hono {
  const app = new Hono()
  app.all('/api/gate/:conversation', (c) => server.handler(c.req.raw))
  return app
}

export function inNode(server: GateServer): Server {
  const http = createServer(getRequestListener(server.handler))
  return http
}
