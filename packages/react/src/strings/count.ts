/** A whole number with commas. The first use of `toLocaleString` loads locale data, which can cost a frame. */
export const grouped = (whole: number): string => String(whole).replace(/\B(?=(\d{3})+$)/g, ',')

/** An English number with its noun: "1 call", "2,000 calls". */
export const count = (value: number, one: string, many = `${one}s`): string =>
  `${grouped(value)} ${value === 1 ? one : many}`
