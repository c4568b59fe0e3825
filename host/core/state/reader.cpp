#include "core/state/reader.hpp"

#include "core/field_kinds.hpp"
#include "core/report.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <optional>

namespace tenon::host {
namespace {

using Nodes = std::string_view;

template <class T> T value_at(const char* bytes) {
    T value{};
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

struct Stored {
    Node node;
    std::string_view content;
};

/// Takes the first node off.
Stored take_node(Nodes& nodes) {
    const auto node = value_at<Node>(nodes.data());
    const Stored first{node, nodes.substr(sizeof node, node.size)};
    nodes.remove_prefix(sizeof node + node.size);
    return first;
}

size_t width_of(uint32_t kind) {
    return is_handle(kind) ? sizeof(uint32_t) : field_width(kind);
}

/// The nearest value that a To can hold.
template <class To> To nearest(long double value) {
    if constexpr (std::is_integral_v<To> && !std::is_same_v<To, bool>) {
        using Limits = std::numeric_limits<To>;
        value =
            std::isnan(value) ? 0 : std::clamp<long double>(value, Limits::min(), Limits::max());
    }
    return static_cast<To>(value);
}

void copy_numbers(const Stored& from, uint32_t kind, void* values, size_t count) {
    if (from.node.kind() == kind && kind != TENON_FIELD_BOOL) {
        std::copy_n(from.content.data(), count * field_width(kind), static_cast<char*>(values));
        return;
    }
    const uint32_t stored =
        from.node.kind() == TENON_FIELD_BOOL ? uint32_t{TENON_FIELD_UINT8} : from.node.kind();
    for (size_t i = 0; i < count; ++i) {
        const long double value = with_field_type(stored, [&]<class From>(From /*zero*/) {
            return static_cast<long double>(value_at<From>(&from.content[i * sizeof(From)]));
        });
        with_field_type(kind, [&]<class To>(To /*zero*/) {
            const To converted = nearest<To>(value);
            std::memcpy(static_cast<char*>(values) + i * sizeof(To), &converted, sizeof(To));
        });
    }
}

class ArchiveReader {
public:
    ArchiveReader(std::string_view archive, const HandleNames& handles) : handles_(&handles) {
        expect(archive.size() >= sizeof(uint32_t));
        archive.remove_suffix(sizeof(uint32_t));
        const size_t names_size = value_at<uint32_t>(archive.end());
        expect(names_size <= archive.size() && archive.ends_with('\0'));
        for (size_t at = archive.size() - names_size; at < archive.size();) {
            at += std::strlen(names_.emplace_back(&archive[at])) + 1;
        }
        archive.remove_suffix(names_size);
        validate(archive, 0);
        levels_.push_back({"", true, {archive}});
    }

    Restoration run(const Describe& describe) {
        const tenon_fields visitor{
            .size = sizeof(tenon_fields),
            .restoring = true,
            .reserved = {},
            .context = this,
            .visit = forward_to<&ArchiveReader::visit, ArchiveReader>,
            .count = forward_to<&ArchiveReader::count, ArchiveReader>,
            .begin = forward_to<&ArchiveReader::begin, ArchiveReader>,
            .end = forward_to<&ArchiveReader::end, ArchiveReader>,
            .next_item = forward_to<&ArchiveReader::next_item, ArchiveReader>,
        };
        expect(next_item() != nullptr);
        result_.had_fields = value_at<Node>(levels_[0].fields.rest.data()).size != 0;
        if (begin("", TENON_FIELD_GROUP)) {
            describe(&visitor);
        }
        return result_;
    }

private:
    /// Fields are mostly asked for in their stored order, so a search starts after the last find.
    struct Cursor {
        Nodes all;
        Nodes rest = all;
    };

    struct Level {
        const char* name;
        bool is_list;
        Cursor fields;
        Cursor defaults{};                   ///< Of a group.
        std::vector<Stored> item_defaults{}; ///< Of a list.
    };

    static void expect(bool sound) {
        if (!sound) {
            throw failure("the stored fields are damaged");
        }
    }

    void validate(Nodes nodes, size_t depth) const {
        while (!nodes.empty()) {
            expect(nodes.size() >= sizeof(Node) && depth <= Node::max_depth &&
                   value_at<Node>(nodes.data()).size <= nodes.size() - sizeof(Node));
            const auto [node, content] = take_node(nodes);
            expect(node.name() < names_.size());
            if (node.kind() >= TENON_FIELD_GROUP) {
                validate(content, depth + 1);
            }
        }
    }

    std::optional<Stored> search(Cursor& cursor, const char* name) const {
        // Unnamed fields go by their order, so a search for one does not start over.
        for (Nodes nodes : {cursor.rest, *name != '\0' ? cursor.all : Nodes()}) {
            while (!nodes.empty()) {
                if (const Stored stored = take_node(nodes);
                    std::strcmp(names_[stored.node.name()], name) == 0) {
                    cursor.rest = nodes;
                    return stored;
                }
            }
        }
        return std::nullopt;
    }

    struct Found {
        Stored stored;
        Nodes defaults;
    };

    /// Nothing if the field is not stored, or still had its default.
    std::optional<Found> find(const char* name) {
        Level& level = levels_.back();
        std::optional<Stored> stored;
        std::optional<Stored> usual;
        if (!level.is_list) {
            stored = search(level.fields, name != nullptr ? name : "");
            usual = search(level.defaults, name != nullptr ? name : "");
        } else if (next_item() != nullptr) {
            stored = take_node(level.fields.rest);
            for (const Stored& defaults : level.item_defaults) {
                usual = defaults.node.name() == stored->node.name() ? defaults : usual;
            }
        }
        if (!stored || (usual && usual->content == stored->content)) {
            return std::nullopt;
        }
        return Found{*stored,
                     usual && usual->node.kind() >= TENON_FIELD_GROUP ? usual->content : ""};
    }

    void note_misfit(const char* name) {
        std::string path;
        for (const Level& level : levels_) {
            path += *level.name != '\0' ? level.name + std::string(".") : "";
        }
        path += name != nullptr ? name : "";
        result_.misfits.insert(path.substr(0, path.find_last_not_of('.') + 1));
    }

    void visit(const char* name, uint32_t kind, void* values, uint32_t room) {
        const std::optional<Found> found = find(name);
        if (!found) {
            return;
        }
        const auto [node, content] = found->stored;
        const size_t count = std::min<size_t>(room, content.size() / width_of(node.kind()));
        if (is_number(kind) && is_number(node.kind()) &&
            (kind == TENON_FIELD_CHAR) == (node.kind() == TENON_FIELD_CHAR)) {
            copy_numbers(found->stored, kind, values, count);
            if (kind == TENON_FIELD_CHAR && content.size() != room && room > 1) {
                static_cast<char*>(values)[std::min<size_t>(count, room - 1)] = '\0';
            }
        } else if (is_handle(kind) && node.kind() == kind) {
            for (size_t i = 0; i < count; ++i) {
                const auto index = value_at<uint32_t>(&content[i * sizeof(uint32_t)]);
                const bool named = index < names_.size() && *names_[index] != '\0';
                static_cast<uint32_t*>(values)[i] = named ? handles_->find(kind, names_[index]) : 0;
            }
        } else {
            note_misfit(name);
        }
    }

    uint32_t count(const char* name, uint32_t present) {
        Level& level = levels_.back();
        if (level.is_list) {
            uint32_t items = 0;
            for (Nodes nodes = level.fields.rest; !nodes.empty();) {
                items += take_node(nodes).node.kind() != TENON_FIELD_DEFAULTS ? 1U : 0U;
            }
            return items;
        }
        const std::pair before(level.fields, level.defaults);
        const std::optional<Found> found = find(name);
        std::tie(level.fields, level.defaults) = before;
        return found && found->stored.node.kind() < TENON_FIELD_GROUP
                   ? static_cast<uint32_t>(found->stored.node.size /
                                           width_of(found->stored.node.kind()))
                   : present;
    }

    bool begin(const char* name, uint32_t kind) {
        const std::optional<Found> found = kind != TENON_FIELD_DEFAULTS ? find(name) : std::nullopt;
        if (found && found->stored.node.kind() != kind) {
            note_misfit(name);
        } else if (found) {
            levels_.push_back({names_[found->stored.node.name()],
                               kind == TENON_FIELD_LIST,
                               {found->stored.content},
                               {found->defaults}});
            return true;
        }
        return false;
    }

    void end() {
        if (levels_.size() > 1) {
            levels_.pop_back();
        }
    }

    const char* next_item() {
        Level& level = levels_.back();
        while (level.is_list && !level.fields.rest.empty()) {
            const auto node = value_at<Node>(level.fields.rest.data());
            if (node.kind() != TENON_FIELD_DEFAULTS) {
                return names_[node.name()];
            }
            level.item_defaults.push_back(take_node(level.fields.rest));
        }
        return nullptr;
    }

    const HandleNames* handles_;
    std::vector<const char*> names_;
    std::vector<Level> levels_;
    Restoration result_;
};

} // namespace

Restoration restore(std::string_view archive, const Describe& describe,
                    const HandleNames& handles) {
    return ArchiveReader(archive, handles).run(describe);
}

} // namespace tenon::host
