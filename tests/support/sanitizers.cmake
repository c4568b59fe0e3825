# A toolchain: clang 16, with AddressSanitizer and UndefinedBehaviorSanitizer, whose errors are fatal.
set(CMAKE_C_COMPILER clang-16)
set(CMAKE_CXX_COMPILER clang++-16)
set(TENON_SANITIZED ON)

set(CMAKE_C_FLAGS_INIT "-g1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -D_GLIBCXX_ASSERTIONS")

# A plugin may leave no symbol undefined, so the sanitizers' own library is a shared one.
execute_process(COMMAND clang-16 -print-runtime-dir OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
foreach(kind EXE MODULE SHARED)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT "-fuse-ld=lld -shared-libsan -Wl,-rpath,${runtime}")
endforeach()
