/**
 * A running copy of the program. `build` has the compiled module and the address of its script, and
 * `settings` goes to Emscripten.
 */
export async function instantiate(build, settings) {
  const { default: create } = await import(build.script);
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(build.module, imports).then(done).catch(reject);
    };
    create({ ...settings, instantiateWasm }).then(resolve, reject);
  });
}

/** Calls a function of the program that takes a string. */
export function callWithText(program, name, text) {
  const place = program.stringToNewUTF8(text);
  program[name](place);
  program._free(place);
}
