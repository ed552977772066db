// Under Node.js, Emscripten takes standard error for a terminal, and then throws if asked its size.
addToLibrary({
  __syscall_ioctl: () => -{{{ cDefs.ENOTTY }}},
});
