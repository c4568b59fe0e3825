#include "save_file.hpp"

#include <tenon/error.hpp>

#include <zlib.h>

#include <array>
#include <bit>

namespace tenon::storage {
namespace {

constexpr std::string_view signature = "TenonSav";
constexpr uint32_t format = 1;

using Word = std::array<char, sizeof(uint32_t)>;

constexpr size_t head = signature.size() + 2 * sizeof(Word);
constexpr size_t overhead = head + sizeof(Word);

uint32_t word_at(std::string_view bytes, size_t offset) {
    Word word{};
    bytes.copy(word.data(), word.size(), offset);
    return std::bit_cast<uint32_t>(word);
}

void append_word(std::string& bytes, uint32_t number) {
    bytes.append(std::bit_cast<Word>(number).data(), sizeof number);
}

uint32_t checksum(std::string_view bytes) {
    return static_cast<uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

} // namespace

SaveFile SaveFile::read(std::string_view bytes, uint32_t newest) {
    const std::string_view summed = bytes.substr(0, bytes.size() - sizeof(Word));
    if (bytes.size() < overhead || !bytes.starts_with(signature) ||
        word_at(bytes, summed.size()) != checksum(summed)) {
        throw Error("it is damaged. It will be kept: if you have a backup, put that in its place");
    }
    const uint32_t version = word_at(bytes, signature.size() + sizeof(Word));
    if (word_at(bytes, signature.size()) != format || version > newest) {
        throw Error("a later version of the game wrote it. It will be kept: open it with that one");
    }
    return {version, summed.substr(head)};
}

std::string SaveFile::bytes() const {
    if (archive.size() + overhead > max_bytes) {
        throw Error("it would be over 256 MiB. Spread it over several slots");
    }
    std::string all(signature);
    all.reserve(archive.size() + overhead);
    append_word(all, format);
    append_word(all, version);
    all += archive;
    append_word(all, checksum(all));
    return all;
}

} // namespace tenon::storage
