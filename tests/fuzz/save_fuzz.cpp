// Saved games: the file, and then the fields in it.

#include "fuzz/harness.hpp"
#include "fuzz/specimen.hpp"
#include "storage/save_file.hpp"

#include <zlib.h>

namespace tenon::fuzz {
namespace {

constexpr uint32_t game_version = 3;

/// Chance would never get past the checksum.
std::string with_a_right_checksum(std::string_view bytes) {
    std::string file(bytes.substr(0, bytes.size() - sizeof(uint32_t)));
    const auto sum = uint32_t(crc32_z(0, reinterpret_cast<const Bytef*>(file.data()), file.size()));
    return file.append(reinterpret_cast<const char*>(&sum), sizeof sum);
}

} // namespace

std::vector<std::string> seeds() {
    return {storage::SaveFile{1, Specimen().stored()}.bytes(),
            storage::SaveFile{game_version, Specimen::played().stored()}.bytes()};
}

void read(std::string_view bytes) {
    const std::string file = bytes.size() > 24 ? with_a_right_checksum(bytes) : std::string(bytes);
    const storage::SaveFile save = storage::SaveFile::read(file, game_version);
    expect(save.version <= game_version && save.bytes() == file, "it is written as it was read");
    Specimen::restored(save.archive);
}

} // namespace tenon::fuzz
