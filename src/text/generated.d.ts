// The build compiles each schema in schemas/ to a module of this name, so that none is compiled at start-up.
declare module 'validator:*' {
  const validate: import('./schema.js').Validator;
  export default validate;
}

// A copy of a value with each object's keys sorted. It holds only the keys that the schema names.
declare module 'key-order:*' {
  export default function inKeyOrder<T>(value: T): T;
}
