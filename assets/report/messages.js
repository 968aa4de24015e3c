// Puts a language's messages together, for the report and for the club page. What it gives is text, never markup.

/**
 * Text, an argument as it is, an argument as a number, or a choice by an argument.
 * @typedef {string | { text: string } | { number: string } | Selector} Part
 * @typedef {{ select: string, language: string, variants: [key: string, parts: Part[]][], usual: number }} Selector
 * @typedef {Record<string, string | number>} Arguments
 */

/**
 * What `formats::html::catalog` makes of the Fluent files.
 * @typedef {{ language: string, groupMark: string, decimalMark: string, messages: Record<string, Part[]> }} Catalog
 */

/** With the marks that the rest of Ringside uses. @param {Catalog} catalog @param {number} value @param {Intl.NumberFormatOptions} [options] */
function numberIn({ groupMark, decimalMark }, value, options) {
  /** @type {Record<string, string | undefined>} */
  const marks = { group: groupMark, decimal: decimalMark, minusSign: "−" };
  const parts = new Intl.NumberFormat("en", options).formatToParts(value);
  return parts.map((part) => marks[part.type] ?? part.value).join("");
}

/** @param {Selector} selector @param {string | number} value */
function chosenVariant({ language, variants, usual }, value) {
  const plural = typeof value === "number" && new Intl.PluralRules(language).select(value);
  const [, parts] = variants.find(([key]) => key === String(value) || key === plural) ?? variants[usual];
  return parts;
}

/** @param {Catalog} catalog @param {string} id @param {Arguments} values */
function messageIn(catalog, id, values = {}) {
  /** @param {Part} part @returns {string} */
  const write = (part) => {
    if (typeof part === "string") return part;
    if ("select" in part) return chosenVariant(part, values[part.select]).map(write).join("");
    if ("text" in part) return String(values[part.text]);
    const value = values[part.number];
    return typeof value === "number" ? numberIn(catalog, value) : value;
  };
  return catalog.messages[id]?.map(write).join("") ?? id;
}

export { messageIn, numberIn };
