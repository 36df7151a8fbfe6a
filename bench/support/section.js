// Runs one section, and sends its figures to run.js.
const { default: section } = await import(process.argv[2])
process.send(await section(), () => process.exit())
