declare module 'virtual:exports' {
  const exports: import('../read-exports.js').ExportDoc[]
  export default exports
}
