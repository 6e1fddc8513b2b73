// Numbers in sentences.

const format = new Intl.NumberFormat("en");

/** Such as 14,200. @type {(number: number | bigint) => string} */
export const grouped = (number) => format.format(number);

/** Such as "1 board" or "2 boards". @type {(count: number | bigint, noun: string) => string} */
export const counted = (count, noun) => `${grouped(count)} ${Number(count) === 1 ? noun : `${noun}s`}`;
