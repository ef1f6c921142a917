/** A generated type, with nothing in it that may be changed. */
export type Frozen<Type> = Type extends Uint8Array
  ? Type
  : { readonly [Key in keyof Type]: Frozen<Type[Key]> };
