/** For plain data whose keys come in one order, as the engine's do. @type {(one: unknown, other: unknown) => boolean} */
export const isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);
