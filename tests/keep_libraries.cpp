// Linked into every program of a sanitized build, so that LeakSanitizer reports only our own leaks.

// Mesa keeps caches in its globals, which look like leaks once SDL has unloaded it.
extern "C" int dlclose(void* /*library*/) { return 0; }

// D-Bus, which SDL opens for a real window, loses a buffer of its own.
extern "C" const char* __lsan_default_suppressions() { return "leak:libdbus-1.so\n"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }

// g++ 12's runtime misreads some thread-local blocks of a loaded library, by where they happen to
// lie, and the leak check then crashes (google/sanitizers issue 1322).
extern "C" const char* __asan_default_options() { return "intercept_tls_get_addr=0"; }
