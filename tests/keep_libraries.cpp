// Linked into every program of a sanitized build, so that LeakSanitizer reports only our own leaks.

// Mesa keeps caches in its globals, which look like leaks once SDL has unloaded it.
extern "C" int dlclose(void* /*library*/) { return 0; }

// D-Bus, which SDL opens for a real window, loses a buffer of its own.
extern "C" const char* __lsan_default_suppressions() { return "leak:libdbus-1.so\n"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
