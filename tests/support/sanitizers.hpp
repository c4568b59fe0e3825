// For a test that could mean nothing under the sanitizers.
#pragma once

#ifdef TENON_SANITIZED
#define SKIP_IF_SANITIZED(reason) GTEST_SKIP() << (reason)
#else
#define SKIP_IF_SANITIZED(reason) static_cast<void>(reason)
#endif
