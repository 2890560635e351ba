// Marks a function whose plain loops are compiled for several instruction sets; one is chosen at run time.
#pragma once

// Clang cannot clone templates, and ThreadSanitizer cannot run before the clone is chosen.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define FLOWSIEVE_VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FLOWSIEVE_VECTORISED
#endif
