// The page's state, as the part of its address after `#`: JSON, deflated, in base64url. `link.py` writes the same.
const CHECKS = ["rows", "property", "pair"];
export const FIELDS = ["wording", "only", "property", "pair"];

export class BadLink extends Error {}

const number = (value) => value.toLocaleString("en");

/** The bytes that come out of a stream. It stops at the limit, since a short link can unpack to any size. */
async function through(bytes, transform, limit) {
  const reader = new Blob([bytes]).stream().pipeThrough(transform).getReader();
  const chunks = [];
  for (let size = 0, read; !(read = await reader.read()).done; chunks.push(read.value)) {
    if ((size += read.value.length) > limit) throw tooMuchText(limit);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

const tooMuchText = (limit) => new BadLink(`its text is over the limit of ${number(limit)} bytes`);

function checkLength(fragment, limits) {
  if (fragment.length > limits.characters) {
    throw new BadLink(`it has ${number(fragment.length)} characters, and the limit is ${number(limits.characters)}`);
  }
}

export async function pack(state, limits) {
  const bytes = new TextEncoder().encode(JSON.stringify(state, (key, value) => value || undefined));
  if (bytes.length > limits.bytes) throw tooMuchText(limits.bytes);
  const packed = await through(bytes, new CompressionStream("deflate"), Infinity);
  const text = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const fragment = text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  checkLength(fragment, limits);
  return fragment;
}

export async function unpack(fragment, limits) {
  checkLength(fragment, limits);
  try {
    const packed = Uint8Array.from(atob(fragment.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    const bytes = await through(packed, new DecompressionStream("deflate"), limits.bytes);
    const given = JSON.parse(new TextDecoder().decode(bytes));
    const state = Object.fromEntries(["check", ...FIELDS].map((field) => [field, given[field] ?? ""]));
    if (CHECKS.includes(state.check) && FIELDS.every((field) => typeof state[field] === "string")) return state;
  } catch (error) {
    if (error instanceof BadLink) throw error;
  }
  throw new BadLink("it is damaged, or was cut short");
}
