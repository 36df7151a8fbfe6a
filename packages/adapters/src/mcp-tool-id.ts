// Escaped, so that no server can spell an id that belongs to another.
const escape = (server: string): string => server.replaceAll('%', '%25').replaceAll('/', '%2F')

/** What modes and grants attach to for a tool of an MCP server, whichever stack reaches it. */
export const mcpToolId = (server: string, tool: string): string => `mcp:${escape(server)}/${tool}`
