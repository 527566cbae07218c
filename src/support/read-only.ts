type Method = (...parameters: never[]) => unknown;
type IsCommand<Value> = [Value] extends [Method]
  ? [ReturnType<Value>] extends [void]
    ? true
    : false
  : false;

/**
 * A record as the stages after its owner see it: no field can be set, at any depth, and the methods that return
 * nothing are gone, since those are the ones that change it.
 */
export type ReadOnly<Value> = Value extends (...parameters: infer Parameters) => infer Result
  ? (...parameters: Parameters) => ReadOnly<Result>
  : Value extends Float64Array | Uint8Array
    ? ArrayLike<number>
    : Value extends readonly unknown[]
      ? { readonly [Index in keyof Value]: ReadOnly<Value[Index]> }
      : Value extends object
        ? {
            readonly [Key in keyof Value as IsCommand<Value[Key]> extends true ? never : Key]: ReadOnly<
              Value[Key]
            >;
          }
        : Value;
