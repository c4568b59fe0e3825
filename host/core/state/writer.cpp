#include "core/state/writer.hpp"

#include "core/field_kinds.hpp"
#include "core/report.hpp"

#include <cstring>
#include <utility>

namespace tenon::host {

void ArchiveWriter::note_defaults(const Describe& describe) {
    with_defaults_ = true;
    used_ = 0;
    walk(describe, TENON_FIELD_DEFAULTS, defaults_);
    names_of_defaults_ = names_.size();
}

void ArchiveWriter::store(const Describe& describe, std::string& archive) {
    for (; names_.size() > names_of_defaults_; names_.pop_back()) {
        indices_.erase(indices_.find(*names_.back()));
    }
    archive.replace(0, defaults_.size(), defaults_);
    used_ = defaults_.size();
    walk(describe, TENON_FIELD_GROUP, archive);

    for (const std::string* name : names_) {
        archive.append(name->c_str(), name->size() + 1);
    }
    const auto names_size = static_cast<uint32_t>(archive.size() - used_);
    archive.append(reinterpret_cast<const char*>(&names_size), sizeof names_size);
}

void ArchiveWriter::walk(const Describe& describe, uint32_t kind, std::string& bytes) {
    const tenon_fields visitor{
        .size = sizeof(tenon_fields),
        .restoring = false,
        .reserved = {},
        .context = this,
        .visit = forward_to<&ArchiveWriter::visit, ArchiveWriter>,
        .count = [](const tenon_fields*, const char*, uint32_t count) { return count; },
        .begin = forward_to<&ArchiveWriter::begin, ArchiveWriter>,
        .end = forward_to<&ArchiveWriter::end, ArchiveWriter>,
        .next_item = [](const tenon_fields*) -> const char* { return nullptr; },
    };
    bytes_ = &bytes;
    open_.clear();
    trouble_ = nullptr;
    begin("", kind);
    describe(&visitor);
    if (trouble_ == nullptr && open_.size() != 1) {
        trouble_ = "`begin` and `end` do not pair up. Call `end` after each `begin` that was true";
    }
    if (trouble_ != nullptr) {
        throw failure("cannot store the fields: {}.", trouble_);
    }
    end();
    bytes.resize(used_);
}

void ArchiveWriter::visit(const char* name, uint32_t kind, void* values, uint32_t count) {
    if (is_number(kind)) {
        const size_t size = count * field_width(kind);
        if (char* content = add_node(name, kind, size); content != nullptr && size != 0) {
            std::memcpy(content, values, size);
        }
    } else if (!is_handle(kind)) {
        trouble_ = "one is of an unknown kind. Use a TENON_FIELD_*";
    } else if (char* content = add_node(name, kind, count * sizeof(uint32_t))) {
        for (uint32_t i = 0; i < count; ++i) {
            const char* known = handles_.name_of(kind, static_cast<const uint32_t*>(values)[i]);
            const uint32_t index = index_of(known != nullptr ? known : "");
            std::memcpy(content + i * sizeof index, &index, sizeof index);
        }
    }
}

bool ArchiveWriter::begin(const char* name, uint32_t kind) {
    if (open_.size() == Node::max_depth) {
        trouble_ = "they nest over 1,000 deep. Keep a long chain as a list";
    }
    if ((kind == TENON_FIELD_DEFAULTS && !with_defaults_) || add_node(name, kind, 0) == nullptr) {
        return false;
    }
    open_.push_back(used_);
    return true;
}

void ArchiveWriter::end() {
    if (!open_.empty()) {
        const auto size = static_cast<uint32_t>(used_ - open_.back());
        std::memcpy(bytes_->data() + open_.back() - sizeof size, &size, sizeof size);
        open_.pop_back();
    }
}

char* ArchiveWriter::add_node(const char* name, uint32_t kind, size_t size) {
    const size_t end = used_ + sizeof(Node) + size;
    if (end > Node::max_bytes || names_.size() >= Node::max_names) {
        trouble_ = "they take over 1 GiB. Leave out what the game can make again";
    }
    if (trouble_ != nullptr) {
        return nullptr;
    }
    if (end > bytes_->size()) {
        bytes_->resize(end + end / 4);
    }
    const Node node{index_of(name != nullptr ? name : "") << 8U | kind,
                    static_cast<uint32_t>(size)};
    char* const at = bytes_->data() + std::exchange(used_, end);
    std::memcpy(at, &node, sizeof node);
    return at + sizeof node;
}

uint32_t ArchiveWriter::index_of(const char* name) {
    uint32_t& guess = guesses_[(reinterpret_cast<uintptr_t>(name) * 0x9E3779B97F4A7C15U) >> 56U];
    if (guess >= names_.size() || std::strcmp(names_[guess]->c_str(), name) != 0) {
        const auto [entry, is_new] =
            indices_.try_emplace(name, static_cast<uint32_t>(names_.size()));
        if (is_new) {
            names_.push_back(&entry->first);
        }
        guess = entry->second;
    }
    return guess;
}

} // namespace tenon::host
