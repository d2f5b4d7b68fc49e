// Linked into every program of a sanitized build. Mesa keeps caches in its globals, and once SDL
// has unloaded it LeakSanitizer takes them for leaks. So nothing is unloaded, and no leak is
// excused.

extern "C" int dlclose(void* /*library*/) { return 0; }
