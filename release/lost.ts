/** Stands for a host's own type, where a released type takes a parameter. */
export type Sample = { sample: true }

type IsSame<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
type KeysOf<T> = T extends unknown ? keyof T : never
type At<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never
type Items<T> = T extends readonly (infer Item)[] ? Item : never
type Signature<T> = T extends (...args: infer Args) => infer Result ? Args[number] | Awaited<Result> : never

/** The paths of the members that `Was` has and `Now` lacks. An assignment cannot tell when an optional one goes. */
export type Lost<Was, Now, Depth extends 0[] = []> = Depth['length'] extends 5
  ? never
  : IsSame<Was, Now> extends true
    ? never
    : LostOfEach<Exclude<Was, string | number | boolean | null | undefined>, Now, [...Depth, 0]>

type LostOfEach<Was, Now, Depth extends 0[]> = Was extends (...args: never) => unknown
  ? Lost<Signature<Was>, Signature<Now>, Depth>
  : Was extends readonly unknown[]
    ? Lost<Items<Was>, Items<Now>, Depth>
    : {
        [Key in keyof Was & string]-?: Key extends KeysOf<Now>
          ? `${Key}.${Lost<Was[Key], At<Now, Key>, Depth> & string}`
          : Key
      }[keyof Was & string]
