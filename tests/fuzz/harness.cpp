#include "fuzz/harness.hpp"

#include "os/environment.hpp"
#include "os/memory_file.hpp"

#include <tenon/error.hpp>

#include <fstream>

namespace tenon::fuzz {

void expect(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

std::filesystem::path file_with(std::string_view bytes) {
    static const os::MemoryFile file;
    file.replace(bytes);
    return "/proc/self/fd/" + std::to_string(file.descriptor());
}

} // namespace tenon::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.

/// Puts the seeds in the corpus, which is kept beside the program, and names it to libFuzzer unless
/// the command line names inputs of its own.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    static std::string corpus = tenon::os::program_path().string() + ".corpus";
    std::filesystem::create_directory(corpus);
    for (int number = 0; const std::string& seed : tenon::fuzz::seeds()) {
        tenon::fuzz::read(seed);
        std::ofstream(corpus + "/seed" + std::to_string(++number), std::ios::binary) << seed;
    }

    static std::vector<char*> words(*arguments, *arguments + *count);
    if (words.size() == 1 || words.back()[0] == '-') {
        words.push_back(corpus.data());
    }
    *count = static_cast<int>(words.size());
    *arguments = words.data();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
    try {
        tenon::fuzz::read({bytes, size});
    } catch (const tenon::Error& refusal) {
        tenon::fuzz::expect(*refusal.what() != '\0', "a refusal gives its cause");
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming)
