#include "os/elf.hpp"

#include <tenon/error.hpp>

#include <elf.h>

#include <cerrno>
#include <cstring>
#include <fstream>

namespace tenon::os {
namespace {

class Reader {
public:
    explicit Reader(const std::filesystem::path& path) {
        if (!std::filesystem::is_regular_file(path)) {
            throw Error("it is not a file. Name the library itself, which ends in .so");
        }
        size_ = std::filesystem::file_size(path);
        file_.open(path, std::ios::binary);
        if (!file_) {
            throw Error(std::string(std::strerror(errno)) + ". Make it readable");
        }
    }

    [[nodiscard]] uint64_t size() const { return size_; }

    void expect(uint64_t offset, uint64_t bytes) const {
        if (offset > size_ || bytes > size_ - offset) {
            throw Error("the file is cut short. Build or copy it again");
        }
    }

    template <class T> std::vector<T> read(uint64_t offset, uint64_t count) {
        expect(offset, count * sizeof(T));
        std::vector<T> values(count);
        file_.seekg(static_cast<std::streamoff>(offset));
        file_.read(reinterpret_cast<char*>(values.data()),
                   static_cast<std::streamsize>(count * sizeof(T)));
        return values;
    }

private:
    std::ifstream file_;
    uint64_t size_ = 0;
};

Elf64_Ehdr read_header(Reader& file) {
    if (file.size() == 0) {
        throw Error("the file is empty. Build it again");
    }
    const auto magic = file.read<char>(0, std::min<uint64_t>(file.size(), SELFMAG));
    if (std::memcmp(magic.data(), ELFMAG, magic.size()) != 0) {
        throw Error("it is not a Linux shared library. Build it with tenon_add_plugin()");
    }
    const Elf64_Ehdr header = file.read<Elf64_Ehdr>(0, 1)[0];
    if (header.e_ident[EI_CLASS] != ELFCLASS64) {
        throw Error("it is not a 64-bit library. Build it for this machine");
    }
    return header;
}

std::vector<char> read_names(Reader& file, const Elf64_Shdr& strings) {
    auto names = file.read<char>(strings.sh_offset, strings.sh_size);
    names.push_back('\0');
    return names;
}

} // namespace

std::vector<std::string> exported_symbols(const std::filesystem::path& path) {
    Reader file(path);
    const Elf64_Ehdr header = read_header(file);
    for (const Elf64_Phdr& segment : file.read<Elf64_Phdr>(header.e_phoff, header.e_phnum)) {
        file.expect(segment.p_offset, segment.p_filesz);
    }

    std::vector<std::string> exported;
    const auto sections = file.read<Elf64_Shdr>(header.e_shoff, header.e_shnum);
    for (const Elf64_Shdr& table : sections) {
        if (table.sh_type != SHT_DYNSYM || table.sh_link >= sections.size()) {
            continue;
        }
        const std::vector<char> names = read_names(file, sections[table.sh_link]);
        for (const Elf64_Sym& symbol :
             file.read<Elf64_Sym>(table.sh_offset, table.sh_size / sizeof(Elf64_Sym))) {
            if (symbol.st_shndx != SHN_UNDEF && ELF64_ST_BIND(symbol.st_info) != STB_LOCAL &&
                symbol.st_name < names.size()) {
                exported.emplace_back(&names[symbol.st_name]);
            }
        }
    }
    return exported;
}

std::vector<std::string> needed_libraries(const std::filesystem::path& path) {
    Reader file(path);
    const Elf64_Ehdr header = read_header(file);
    std::vector<std::string> needed;
    const auto sections = file.read<Elf64_Shdr>(header.e_shoff, header.e_shnum);
    for (const Elf64_Shdr& table : sections) {
        if (table.sh_type != SHT_DYNAMIC || table.sh_link >= sections.size()) {
            continue;
        }
        const std::vector<char> names = read_names(file, sections[table.sh_link]);
        for (const Elf64_Dyn& entry :
             file.read<Elf64_Dyn>(table.sh_offset, table.sh_size / sizeof(Elf64_Dyn))) {
            if (entry.d_tag == DT_NEEDED && entry.d_un.d_val < names.size()) {
                needed.emplace_back(&names[entry.d_un.d_val]);
            }
        }
    }
    return needed;
}

} // namespace tenon::os
