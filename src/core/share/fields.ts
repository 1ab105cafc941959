// Small values as one number in mixed radix, lowest field first.

export type Field = [value: number, radix: number]

export function joinFields(fields: readonly Field[]): bigint {
  return fields.reduceRight((rest, [value, radix]) => rest * BigInt(radix) + BigInt(value), 0n)
}

export function flagField(on: boolean | undefined): Field {
  return [Number(on ?? false), 2]
}

export function textFields(text: string, alphabet: string): Field[] {
  return [...text].map((letter) => [alphabet.indexOf(letter), alphabet.length])
}

/** Takes the fields off such a number, in the order in which they were joined. */
export class FieldReader {
  constructor(private rest: bigint) {}

  get isEmpty(): boolean {
    return this.rest === 0n
  }

  take(radix: number): number {
    const value = Number(this.rest % BigInt(radix))
    this.rest /= BigInt(radix)
    return value
  }

  flag(): boolean {
    return this.take(2) === 1
  }

  text(alphabet: string, length: number): string {
    return Array.from({ length }, () => alphabet[this.take(alphabet.length)]).join('')
  }
}
